// The player's progress as pages see it. The rules load only once there is something to fold.
import { useEffect } from "react";
import { loadRules } from "../engine/engine.js";
import { deviceStorage } from "../storage.js";
import { createStore } from "../store.js";
import { addEntry, foldJournal, hasRoom, readSummary } from "./journal.js";
import { ASIDE, PROGRESS, SUMMARY } from "./keys.js";
import { persistQuietly } from "./persistence.js";

const figures = createStore({
  known: false,
  saving: true,
  wins: 0,
  streak: 0,
  longest: 0,
  simon: 0,
});
const report = createStore({ status: "loading", set_aside: false, bests: [], top: [], chart: [] });

let rules = null;
let folding = null;
let watching = false;
let streakEnd;

function show({ wins, streak, until, longest, simon }, saving) {
  const left = until - Date.now();
  figures.set({ known: true, saving, wins, streak: left > 0 ? streak : 0, longest, simon });
  clearTimeout(streakEnd);
  if (left > 0) streakEnd = setTimeout(refresh, Math.min(left, 2 ** 31 - 1));
}

/** Resolves to `{ progress, call }`, or to null if the rules cannot be downloaded. */
export function fold() {
  folding ??= loadRules("progress").then(
    (call) => {
      [rules, folding] = [call, null];
      const folded = foldJournal(call);
      show(folded.summary, folded.saved && hasRoom());
      report.set({
        status: "ready",
        set_aside: deviceStorage.keys(ASIDE).length > 0,
        ...folded.report,
      });
      return { progress: folded.progress, call };
    },
    () => {
      folding = null;
      figures.set({ ...figures.get(), saving: hasRoom() });
      report.set({ ...report.get(), status: "failed" });
      return null;
    },
  );
  return folding;
}

function refresh() {
  const summary = readSummary();
  if (summary) show(summary, hasRoom());
  else fold();
}

function hearOtherTab({ key }) {
  // The other tab's write may have replaced one of ours, which folding again brings back.
  if (rules && (key === null || key === PROGRESS)) fold();
  else if (!rules && (key === null || key === SUMMARY)) refresh();
}

function watch() {
  if (watching) return;
  watching = true;
  addEventListener("storage", hearOtherTab);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
}

/** Puts an entry in the journal at once, so that it outlives the tab, and then folds it in. */
export function record(name, entry) {
  if (!addEntry(name, entry)) return null;
  persistQuietly();
  if (["win", "day"].includes(entry.kind)) figures.set({ ...figures.get(), known: false });
  return fold();
}

export function useProgress() {
  useEffect(watch, []);
  return figures.use();
}

export function useReport() {
  useEffect(() => void fold(), []);
  return report.use();
}

export function RecordWin({ result, board, name, difficulty }) {
  useEffect(() => {
    if (result) record(result.id, { kind: "win", board, name, difficulty, result });
  }, [result?.id]);
  return null;
}

export function RecordDay({ name }) {
  useEffect(() => void record(name, { kind: "day" }), [name]);
  return null;
}

export function RecordSimon({ score }) {
  useEffect(() => {
    if (score > figures.get().simon) record(`simon-${score}`, { kind: "simon", score });
  }, [score]);
  return null;
}
