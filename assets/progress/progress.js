// The player's progress as pages see it. The rules load only once there is something to fold.
import { useEffect } from "react";
import { wallClock } from "../clocks.js";
import { loadRules } from "../engine/engine.js";
import { deviceStorage } from "../storage.js";
import { createStore } from "../store.js";
import { addEntry, foldJournal, hasRoom, readSummary } from "./journal.js";
import { ASIDE, PROGRESS, SUMMARY } from "./keys.js";
import { persistQuietly } from "./persistence.js";

const DAY_MS = 86_400_000;

const figures = createStore({
  known: false,
  saving: true,
  wins: 0,
  streak: 0,
  longest: 0,
  simon: 0,
  daily_won: false,
});
const report = createStore({
  status: "loading",
  set_aside: false,
  bests: [],
  top: [],
  chart: [],
  dailies: {},
});
const news = createStore({ id: "" });
const bestSimonRound = createStore(0);

export const useNews = news.use;
export const useBestSimonRound = bestSimonRound.use;

let rules = null;
let folding = null;
let watching = false;
let streakEnd;

function show({ wins, streak, until, longest, simon, daily }, saving) {
  const left = until - Date.now();
  const days = { streak: left > 0 ? streak : 0, daily_won: daily === Math.floor(wallClock() / DAY_MS) };
  figures.set({ known: true, saving, wins, longest, simon, ...days });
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
      news.set(folded.news);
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

export function RecordWin({ result, board, name, difficulty, day }) {
  useEffect(() => {
    if (result) record(result.id, { kind: "win", board, name, difficulty, day, result });
  }, [result?.id]);
  return null;
}

export function RecordDay({ name }) {
  useEffect(() => void record(name, { kind: "day" }), [name]);
  return null;
}

export function RecordSimon({ score, round }) {
  useEffect(() => {
    const { known, simon } = figures.get();
    if (score <= simon) return;
    if (known) bestSimonRound.set(round);
    record(`simon-${score}`, { kind: "simon", score });
  }, [score]);
  useEffect(() => () => bestSimonRound.set(0), []);
  return null;
}
