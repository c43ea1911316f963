// The pair whose pictures and sounds are being chosen, and the microphone.
import { useEffect } from "react";
import { message } from "../messages/message.js";
import { openDialog } from "../page/dialogs.js";
import { createStore } from "../store.js";
import { openDeck, useRows } from "./editor.js";
import { asPicture, asSound } from "./media_files.js";
import { mediaInHand } from "./small_card.js";

const LONGEST_RECORDING_MS = 30_000;
const NO_SIDE = -1;

const state = createStore({ pair: "", problem: "", recording: NO_SIDE, can_record: false });
const update = (fields) => state.set({ ...state.get(), ...fields });
export const useAttaching = state.use;

let recorder = null;

/** The pair's row, as a list that is empty once another tab has deleted it. */
export function useAttachingRows() {
  const { pair } = state.use();
  return useRows().rows.filter(({ id, deleted }) => id === pair && !deleted);
}

export function attachTo(pair, dialog) {
  // Plain-HTTP pages have no `mediaDevices`.
  update({
    pair,
    problem: "",
    can_record: Boolean(navigator.mediaDevices && window.MediaRecorder),
  });
  openDialog(dialog);
}

async function attach(deck, pair, side, part, file) {
  update({ problem: "" });
  try {
    const { id, blob } = await (part === "picture" ? asPicture(file) : asSound(file));
    mediaInHand.set(id, blob);
    deck.edit(pair, side, part, { value: id });
  } catch (error) {
    update({ problem: error.say ?? message("file.unreadable") });
  }
}

export async function attachFile(side, part, { target: input }) {
  const [file] = input.files;
  if (file) await attach(openDeck(), state.get().pair, side, part, file);
  // Or choosing the same file again would not count as a change.
  input.value = "";
}

export function detach(side, part) {
  const { pair } = state.get();
  openDeck().edit(pair, side, part, { value: "" });
  if (part === "picture") openDeck().edit(pair, side, "description", { typed: "", value: "" });
  // The button that did it has gone.
  document.querySelector(`[data-attach="${side} ${part}"] input`)?.focus();
}

function stopRecording() {
  if (recorder?.state === "recording") recorder.stop();
  recorder = null;
}

export async function toggleRecording(side) {
  if (recorder) return stopRecording();
  const [deck, { pair }] = [openDeck(), state.get()];
  const asking = { state: "asking" };
  recorder = asking;
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
  const release = () => {
    for (const track of stream?.getTracks() ?? []) track.stop();
  };
  if (recorder !== asking) return release();
  recorder = stream && new MediaRecorder(stream);
  if (!recorder) return update({ problem: message("editor.no_microphone") });
  const limit = setTimeout(stopRecording, LONGEST_RECORDING_MS);
  recorder.ondataavailable = ({ data }) => {
    clearTimeout(limit);
    release();
    recorder = null;
    update({ recording: NO_SIDE });
    if (data.size) attach(deck, pair, side, "sound", data);
  };
  recorder.start();
  update({ recording: side, problem: "" });
}

/** The microphone is off once this has left the page. What it heard is kept. */
export function Microphone() {
  useEffect(() => stopRecording, []);
  return null;
}
