// Writes what happened to the journal, and has the rules fold that into the stored progress.
import { parse } from "./parse.js";
import * as shelf from "./shelf.js";

const VERSION = 1;
// By then no other tab can still write progress that was read before the entry existed.
const ENTRY_LIFE_MS = 60_000;
const SUMMARY_FIGURES = ["wins", "streak", "until", "offset", "longest", "simon"];

// Entries that storage had no room for, by key.
const held = new Map();

const utcOffset = () => Math.round(-new Date().getTimezoneOffset());

/** Whatever is stored but is no JSON becomes a value that the rules refuse. */
function valueOf(text) {
  try {
    return parse(text) ?? false;
  } catch {
    return false;
  }
}

/** Adds an entry, unless one of that name is there. Returns whether it did. */
export function addEntry(name, content) {
  const key = shelf.JOURNAL + name;
  if (held.has(key) || shelf.read(key) !== null) return false;
  const text = JSON.stringify({
    version: VERSION,
    at: Date.now(),
    offset: utcOffset(),
    ...content,
  });
  if (!shelf.write(key, text)) held.set(key, text);
  return true;
}

/** Folds with `call`, the loaded rules. No win of this tab can slip between read and write. */
export function foldJournal(call) {
  const stored = shelf.read(shelf.PROGRESS);
  const texts = new Map([
    ...shelf.keys(shelf.JOURNAL).map((key) => [key, shelf.read(key)]),
    ...held,
  ]);
  const journal = Object.fromEntries(
    [...texts].filter(([, text]) => text !== null).map(([key, text]) => [key, valueOf(text)]),
  );
  const before = stored === null ? null : valueOf(stored);
  const folded = call("fold", before, journal, Date.now(), utcOffset());

  for (const key of folded.unreadable) {
    shelf.setAside(key, texts.get(key));
    delete journal[key];
  }
  const isFree = !folded.problem || shelf.setAside(shelf.PROGRESS, stored);
  const saved =
    isFree && (!folded.changed || shelf.write(shelf.PROGRESS, JSON.stringify(folded.progress)));
  if (saved) {
    held.clear();
    dropOldEntries(journal);
  }
  const summary = JSON.stringify({ ...folded.summary, entries: Object.keys(journal) });
  if (!saved || !shelf.write(shelf.SUMMARY, summary)) shelf.remove(shelf.SUMMARY);
  return { ...folded, saved };
}

function dropOldEntries(journal) {
  for (const [key, { at }] of Object.entries(journal)) {
    if (Math.abs(Date.now() - at) < ENTRY_LIFE_MS) continue;
    shelf.remove(key);
    delete journal[key];
  }
}

/** The stored summary if it is still true, or null if it takes the rules to tell. */
export function readSummary() {
  const entries = [...shelf.keys(shelf.JOURNAL), ...held.keys()];
  if (!entries.length && shelf.read(shelf.PROGRESS) === null) {
    return Object.fromEntries(SUMMARY_FIGURES.map((name) => [name, 0]));
  }
  const summary = valueOf(shelf.read(shelf.SUMMARY));
  const isTrue =
    summary.version === VERSION &&
    SUMMARY_FIGURES.every((name) => Number.isInteger(summary[name])) &&
    summary.offset === utcOffset() &&
    Array.isArray(summary.entries) &&
    entries.every((key) => summary.entries.includes(key));
  return isTrue ? summary : null;
}
