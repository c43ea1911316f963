// How a list gets in, and a deck out: the field to paste into, dropped files, and the saving form.
import { createElement, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import {
  closeImport,
  LONGEST_IN_FIELD,
  prepareFile,
  prepareImport,
  readAfterPause,
  readFiles,
  readPasted,
  saveImport,
} from "./importing.js";

// What was typed by hand is still there after its preview is discarded.
let typed = "";

const linesIn = (text) => text.split("\n").length;

/** A pasted list is read at once. One that is typed waits for its button or, if `live`, a pause. */
export function PasteField({ live, text = "", ref: _, ...props }) {
  const field = useRef();
  const before = useRef("");
  useEffect(() => {
    const { current } = field;
    // A list may have been pasted before the page was live.
    if (!live && current.value.includes("\n")) readPasted(current.value);
    else current.value ||= live ? text : typed;
    before.current = current.value;
  }, []);
  function onInput({ target: { value }, nativeEvent: { inputType = "", data } }) {
    // A phone's keyboard pastes as if it had typed many lines at once.
    const isPasted =
      /^insertFrom(Paste|Drop)/.test(inputType) ||
      /.\n./.test(data ?? "") ||
      linesIn(value) > linesIn(before.current) + 1;
    before.current = value;
    if (!isPasted || typed) typed = value;
    if (isPasted && /\S\s*[\n;]\s*\S/.test(value)) readPasted(value);
    else if (live) readAfterPause(value);
  }
  function onPaste(event) {
    const pasted = event.clipboardData.getData("text/plain");
    if (pasted.length <= LONGEST_IN_FIELD) return;
    event.preventDefault();
    const { value, selectionStart: from, selectionEnd: to } = event.target;
    readPasted(value.slice(0, from) + pasted + value.slice(to));
  }
  return createElement("textarea", {
    ...props,
    ref: field,
    onInput,
    onPaste,
    onFocus: prepareImport,
  });
}

export const readField = (id) => readPasted(document.getElementById(id).value);

/** Takes files that are dropped anywhere on the page, and has its children while some hover. */
export function FileDrop({ children }) {
  const [isHovering, setIsHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type, listener) =>
      addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes("Files") && listener(event),
        { signal: listening.signal },
      );
    on("dragenter", prepareFile);
    on("dragover", (event) => {
      event.preventDefault();
      setIsHovering(true);
    });
    on("dragleave", ({ relatedTarget }) => relatedTarget || setIsHovering(false));
    on("drop", (event) => {
      event.preventDefault();
      setIsHovering(false);
      readFiles([...event.dataTransfer.files]);
    });
    return () => listening.abort();
  }, []);
  return isHovering ? children : null;
}

/** Saves the preview, over the deck that its pressed button has as a value, and opens the deck. */
export function SaveForm({ unnamed, fewestPairs, ref: _, ...props }) {
  const navigate = useNavigate();
  const form = useRef();
  useEffect(() => {
    form.current.querySelector("h2").focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  async function onSubmit(event) {
    event.preventDefault();
    const id = await saveImport(unnamed, fewestPairs, event.nativeEvent.submitter?.value);
    if (!id) return;
    typed = "";
    // Whoever left while it was being saved is not fetched back.
    if (form.current) await navigate(`/decks?deck=${id}`, { flushSync: true });
    closeImport();
  }
  return createElement("form", { ...props, ref: form, onSubmit, noValidate: true });
}
