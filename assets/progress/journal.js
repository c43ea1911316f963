// Writes what happened to the journal, and has the rules fold that into the stored progress.
import { deviceStorage } from "../storage.js";
import { ASIDE, JOURNAL, PROBE, PROGRESS, SUMMARY, uniqueName } from "./keys.js";
import { parse } from "./parse.js";

const VERSION = 1;
// By then no other tab can still write progress that was read before the entry existed.
const ENTRY_LIFE_MS = 60_000;
const SUMMARY_FIGURES = ["wins", "streak", "until", "offset", "longest", "simon"];

// Entries that storage had no room for, by key.
const held = new Map();

const utcOffset = () => Math.round(-new Date().getTimezoneOffset());

/** Whatever is stored but is no JSON becomes a value that the rules refuse. */
function storedValue(text) {
  try {
    return parse(text) ?? false;
  } catch {
    return false;
  }
}

/** Whether there is room for about one more win. */
export function hasRoom() {
  const fitted = deviceStorage.writeText(PROBE, " ".repeat(1000));
  deviceStorage.remove(PROBE);
  return fitted;
}

/** Moves a value to a key that nothing writes to again. If no copy fits, it stays where it is. */
function setAside(key, text) {
  const isKept =
    deviceStorage.keys(ASIDE).some((aside) => deviceStorage.readText(aside) === text) ||
    deviceStorage.writeText(ASIDE + uniqueName(), text);
  if (isKept) deviceStorage.remove(key);
  return isKept;
}

/** Adds an entry, unless one of that name is there. Returns whether it did. */
export function addEntry(name, content) {
  const key = JOURNAL + name;
  if (held.has(key) || deviceStorage.readText(key) !== null) return false;
  const text = JSON.stringify({
    version: VERSION,
    at: Date.now(),
    offset: utcOffset(),
    ...content,
  });
  if (!deviceStorage.writeText(key, text)) held.set(key, text);
  return true;
}

/** Folds with `call`, the loaded rules. No win of this tab can slip between read and write. */
export function foldJournal(call) {
  const stored = deviceStorage.readText(PROGRESS);
  const texts = new Map([
    ...deviceStorage.keys(JOURNAL).map((key) => [key, deviceStorage.readText(key)]),
    ...held,
  ]);
  const journal = Object.fromEntries(
    [...texts].filter(([, text]) => text !== null).map(([key, text]) => [key, storedValue(text)]),
  );
  const before = stored === null ? null : storedValue(stored);
  const folded = call("fold_journal", before, journal, Date.now(), utcOffset());

  for (const key of folded.unreadable) {
    setAside(key, texts.get(key));
    delete journal[key];
  }
  const isFree = !folded.problem || setAside(PROGRESS, stored);
  const saved = isFree && (!folded.changed || deviceStorage.write(PROGRESS, folded.progress));
  if (saved) {
    held.clear();
    dropOldEntries(journal);
  }
  const summary = { ...folded.summary, entries: Object.keys(journal) };
  if (!saved || !deviceStorage.write(SUMMARY, summary)) deviceStorage.remove(SUMMARY);
  return { ...folded, saved };
}

function dropOldEntries(journal) {
  for (const [key, { at }] of Object.entries(journal)) {
    if (Math.abs(Date.now() - at) < ENTRY_LIFE_MS) continue;
    deviceStorage.remove(key);
    delete journal[key];
  }
}

/** The stored summary if it is still true, or null if it takes the rules to tell. */
export function readSummary() {
  const entries = [...deviceStorage.keys(JOURNAL), ...held.keys()];
  if (!entries.length && deviceStorage.readText(PROGRESS) === null) {
    return Object.fromEntries(SUMMARY_FIGURES.map((name) => [name, 0]));
  }
  const summary = storedValue(deviceStorage.readText(SUMMARY));
  const isTrue =
    summary.version === VERSION &&
    SUMMARY_FIGURES.every((name) => Number.isInteger(summary[name])) &&
    summary.offset === utcOffset() &&
    Array.isArray(summary.entries) &&
    entries.every((key) => summary.entries.includes(key));
  return isTrue ? summary : null;
}
