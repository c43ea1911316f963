// What the library's indexes say of a deck's practice.
import { createContext, createElement, useContext, useEffect, useState } from "react";
import { wallClock } from "../clocks.js";
import { database, ofDeck } from "./database.js";
import { countPairs, onChange } from "./library.js";
import { finishedAfter, forRules, PART } from "./shelves.js";

const DAY_MS = 86_400_000;
const HARDEST = 5;
// Enough for a day's new pairs, or for a board's spare answers.
const FEW = 24;

/** Days since 1970, on the player's own calendar. */
export const today = () => Math.floor(wallClock() / DAY_MS);

const dueBy = (deck, day) => IDBKeyRange.bound([deck], [deck, day]);
const pairsStore = async () => (await database()).transaction("pairs").store;

/** Counts in an index, less the half-filled pairs for which `isCounted(memory)`. */
async function count(store, deck, index, range, isCounted) {
  const [all, unfinished] = await Promise.all([
    store.index(index).count(range),
    store.index("unfinished").getAll(ofDeck(deck)),
  ]);
  return all - unfinished.filter(({ memory }) => memory && isCounted(memory)).length;
}

const dueIn = (store, deck, day) =>
  count(store, deck, "due", dueBy(deck, day), ({ due }) => due <= day);

export const countDue = async (deck) => dueIn(await pairsStore(), deck, today());

/** The first pairs that were never practised, found by their keys. */
async function firstNew(store, deck) {
  const others = await Promise.all(
    ["due", "unfinished"].map((index) => store.index(index).getAllKeys(ofDeck(deck))),
  );
  const passed = new Set(others.flat().map(([, id]) => id));
  const keys = await store.index("order").getAllKeys(ofDeck(deck), passed.size + FEW);
  const fresh = keys.filter(([, id]) => !passed.has(id)).slice(0, FEW);
  return Promise.all(fresh.map((key) => store.get(key)));
}

/** Pairs from anywhere in the deck, for spare answers. */
async function someOthers(store, deck) {
  const index = store.index("turn");
  const first = await index.openKeyCursor(ofDeck(deck));
  const from = Math.floor(first?.key[1] ?? 0) + Math.random();
  const later = (await finishedAfter(index, deck, from, FEW)).records;
  const earlier = (await finishedAfter(index, deck, -1, FEW - later.length)).records;
  return [...later, ...earlier.filter(({ turn }) => turn <= from)];
}

/** What `Sitting.next_board` in the rules chooses from. */
export async function practiceShelf(deck, day) {
  const reading = (await database()).transaction(["decks", "pairs"]);
  const store = reading.objectStore("pairs");
  const [own, due, dueCount, fresh, others, next] = await Promise.all([
    reading.objectStore("decks").get(deck),
    store.index("due").getAll(dueBy(deck, day), PART),
    dueIn(store, deck, day),
    firstNew(store, deck),
    someOthers(store, deck),
    store.index("due").openKeyCursor(IDBKeyRange.bound([deck, day], [deck, []], true)),
  ]);
  return {
    due: due.map(forRules),
    due_count: dueCount,
    new: fresh.map(forRules),
    others,
    began_today: own?.begun?.day === day ? own.begun.count : 0,
    next_due: next?.key[1],
  };
}

async function hardest(store, deck) {
  const pairs = [];
  let at = await store.index("difficulty").openCursor(ofDeck(deck), "prev");
  for (; at?.value.memory.misses > 0 && pairs.length < HARDEST; at = await at.continue()) {
    const { sides, memory, unfinished } = at.value;
    if (!unfinished) pairs.push({ sides, misses: memory.misses });
  }
  return pairs;
}

export async function readFigures(deck) {
  const store = await pairsStore();
  const inStage = (name) =>
    count(store, deck, "stage", [deck, name], ({ stage }) => stage === name);
  const [learning, known, due, hard, all] = await Promise.all([
    inStage("learning"),
    inStage("known"),
    dueIn(store, deck, today()),
    hardest(store, deck),
    countPairs(deck),
  ]);
  return { new: all - learning - known, learning, known, due, hardest: hard };
}

const Figures = createContext(null);

export const usePracticeFigures = () => useContext(Figures);

/** Has its children once the deck's figures are read, and keeps those true. */
export function PracticeFigures({ deck, children }) {
  const [read, setRead] = useState(null);
  useEffect(() => {
    let isWanted = true;
    const refresh = () =>
      readFigures(deck).then(
        (figures) => isWanted && setRead({ deck, figures }),
        () => isWanted && setRead(null),
      );
    refresh();
    const stop = onChange(refresh);
    // The day may have changed meanwhile.
    document.addEventListener("visibilitychange", refresh);
    return () => {
      isWanted = false;
      stop();
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [deck]);
  return read?.deck === deck ? createElement(Figures, { value: read.figures }, children) : null;
}
