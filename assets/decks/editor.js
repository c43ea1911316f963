// The open deck as its page shows it, and what the page's controls do to it.
import { createElement, useEffect, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { loadRules } from "../engine/engine.js";
import { message } from "../messages/message.js";
import { announce, refuse } from "../page/announcer.js";
import { persistQuietly } from "../progress/persistence.js";
import { createStore } from "../store.js";
import { goTo, inAddress, keepInAddress } from "./address.js";
import { keyOf } from "./edits.js";
import { blankDeck, mediaOf } from "./library.js";
import { OpenDeck, PAGE } from "./open_deck.js";
import { deleteDeck, whenStale } from "./shelf.js";
import { findMedium, mediaInHand, smallCard } from "./small_card.js";

const NO_DECK = { status: "loading", id: "", name: "", problem: "", languages: [], glimpse: [] };
const NO_ROWS = {
  rows: [],
  first: 0,
  last: 0,
  total: 0,
  query: "",
  is_long: false,
  has_more: false,
};
const CELLS = "[data-editor] [data-side] textarea";

const head = createStore(NO_DECK);
const page = createStore(NO_ROWS);
const saving = createStore("saved");
export const useDeck = head.use;
export const useRows = page.use;
export const useSaving = saving.use;

// A deck stays here after its page has gone, for as long as it has edits that are not stored.
const opened = new Map();
let open = null;
let mostPairs = 0;

export const openDeck = () => open;

/** A field goes on showing what was typed into it, spaces and all, until another tab changes it. */
function shown(pair, side, part, stored = "") {
  const key = keyOf(pair, side, part);
  const edit = open.typed.get(key);
  const isOwn = edit && (open.waiting.has(key) || edit.value === null || edit.value === stored);
  return isOwn ? { text: edit.typed, problem: edit.problem ?? "" } : { text: stored, problem: "" };
}

function rowOf({ id, sides, deleted = false }, number) {
  const sideOf = (side, at) => {
    const [text, emoji, description] = ["text", "emoji", "description"].map((part) =>
      shown(id, at, part, side[part]),
    );
    return { card: smallCard(side), text, emoji, description };
  };
  return { id, number, deleted, is_next: id === open.nextRow.id, sides: sides.map(sideOf) };
}

function showRows() {
  const { rows, total, isOnLastPage, nextRow } = open;
  const { from, query } = open.page;
  const last = from + rows.filter(({ deleted }) => !deleted).length;
  const hasRoom = Math.max(total, last) < mostPairs;
  const all = isOnLastPage && !query && hasRoom ? [...rows, nextRow] : rows;
  page.set({
    rows: all.map((record, at) => rowOf(record, from + at + 1)),
    first: from + 1,
    last,
    total: Math.max(total, last),
    query,
    is_long: Boolean(query) || total > PAGE / 4,
    has_more: !isOnLastPage,
    has_room: hasRoom,
  });
}

function showSaving() {
  if (open) saving.set(open.failure || (open.isSaving ? "saving" : "saved"));
}

function show() {
  if (!open || open.isLeaving) return;
  const { status, id, summary } = open;
  showSaving();
  if (status !== "ready") return head.set({ ...NO_DECK, id, status });
  const { name, languages, model } = open.head;
  const { text, problem } = shown("", 0, "name", name);
  head.set({
    ...summary,
    status,
    name,
    typed_name: text,
    problem,
    languages,
    model,
    is_new: open.isNew,
  });
  showRows();
  if (inAddress("deck") !== id) return;
  if (!open.blank) keepInAddress("new", "");
  keepInAddress("page", open.page.query || !open.page.from ? "" : open.page.from / PAGE + 1);
}

function warnIfUnsaved(event) {
  if ([...opened.values()].some(({ waiting }) => waiting.size)) event.preventDefault();
}

/** Keeps the deck `deck` open. `most` is how many pairs it may have, and `unnamed` a new one's name. */
export function KeepOpen({ deck: id, most, unnamed }) {
  useLayoutEffect(() => {
    const deck = opened.get(id) ?? new OpenDeck(id, show, showSaving);
    opened.set(id, deck);
    [open, mostPairs] = [deck, most];
    if (inAddress("new") && !deck.deck)
      Object.assign(deck, { blank: blankDeck(id, unnamed), isNew: true });
    const number = Math.max(1, Number.parseInt(inAddress("page"), 10) || 1);
    deck.turnTo(Math.min(number - 1, most) * PAGE, "").then(() => {
      if (deck.waiting.size) deck.save();
    });
    // Fetched before the first keystroke needs them.
    loadRules("decks.editing").catch(() => {});
    persistQuietly();
    addEventListener("beforeunload", warnIfUnsaved);
    const stop = whenStale((changed = id) => changed === id && deck.refresh());
    return () => {
      stop();
      open = null;
      head.set(NO_DECK);
      page.set(NO_ROWS);
      deck.inTurn(() => {
        if (!deck.waiting.size && deck !== open) opened.delete(id);
        if (!opened.size) mediaInHand.clear();
      });
    };
  }, [id]);
  return null;
}

const focusIn = (pair, selector) =>
  document.querySelector(`[data-row="${CSS.escape(pair)}"] ${selector}`)?.focus();

export async function turnPage(step) {
  const { from, size } = open.page;
  await open.turnTo(Math.max(0, step > 0 ? Math.floor((from + size) / PAGE) * PAGE : from - PAGE));
  flushSync(() => {});
  document.querySelector("[data-editor]")?.scrollIntoView();
  document.querySelector("[data-editor] ol")?.focus({ preventScroll: true });
}

async function moveOn(field) {
  const cells = [...document.querySelectorAll(CELLS)];
  const next = cells[cells.indexOf(field) + 1];
  if (next) return next.focus();
  if (open.isOnLastPage) return;
  await turnPage(1);
  document.querySelector(CELLS)?.focus();
}

/** The browser keeps its text, so a keystroke renders nothing. With no `pair` it is the deck's own. */
export function SavedField({ element, pair = "", side = 0, part, text, ref: _, ...props }) {
  const ref = useRef();
  useEffect(() => {
    if (ref.current.value !== text) ref.current.value = text;
  }, [text]);
  useEffect(() => {
    const isFirstOfNewDeck = open?.blank && !open.waiting.size && part === "text" && side === 0;
    if (isFirstOfNewDeck) ref.current.focus();
  }, [part, side]);
  function onInput({ target: { value } }) {
    // Until the rules have seen it, only a side's words are taken as they are.
    const unseen = part === "emoji" ? null : value;
    open.edit(pair, side, part, { typed: value, value: unseen, unnamed: props.placeholder });
  }
  function onKeyDown(event) {
    // Safari ends a composition before its Enter, which then has only this number to show for it.
    const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || isComposing || (event.shiftKey && part === "text")) return;
    event.preventDefault();
    if (part === "text" || part === "name") moveOn(event.target);
  }
  return createElement(element, {
    ...props,
    ref,
    defaultValue: useRef(text).current,
    onInput,
    onKeyDown,
  });
}

export const setLanguage = (side, { target: { value } }) =>
  open.edit("", side, "language", { typed: value, value });

export const searchFor = ({ target }) => open.turnTo(0, target.value.trim());

export async function addPair() {
  const deck = open;
  if (deck.page.query || !deck.isOnLastPage) {
    const search = document.querySelector("[data-editor] [type=search]");
    if (search) search.value = "";
    await deck.turnTo(mostPairs, "");
    flushSync(() => {});
  }
  focusIn(deck.nextRow.id, "textarea");
}

export async function deletePair(pair) {
  const deck = open;
  for (const id of mediaOf(deck.rows.filter((row) => row.id === pair))) {
    const blob = await findMedium(deck.id, id);
    if (blob) mediaInHand.set(id, blob);
  }
  flushSync(() => deck.edit(pair, 0, "deleted", { value: true }));
  announce(message("editor.deleted"));
  focusIn(pair, "button");
}

export function undoDeletePair(pair) {
  flushSync(() => open.edit(pair, 0, "deleted", { value: false }));
  focusIn(pair, "button");
}

export const saveAgain = () => open.save();

export async function deleteOpenDeck() {
  const deck = open;
  try {
    // Or the page would say for a moment that its deck is missing.
    deck.isLeaving = true;
    await deck.inTurn(() => deck.blank || deleteDeck(deck.id));
    deck.waiting.clear();
    goTo("/decks", { replace: true });
  } catch {
    deck.isLeaving = false;
    refuse(message("library.not_deleted"));
  }
}
