// The library as its page shows it, and the decks whose deletion can still be undone.
import { useEffect } from "react";
import { message } from "../messages/message.js";
import { refuse } from "../page/announcer.js";
import { createStore } from "../store.js";
import { goTo } from "./address.js";
import { database, newId, ofDeck } from "./database.js";
import { countPairs, listDecks, onChange, removeDeck, restoreDeck } from "./library.js";
import { countDue } from "./practice.js";
import { smallCard } from "./small_card.js";

const LOOKED_THROUGH = 12;
const GLIMPSED = 3;
// Dark reds, oranges and yellows would be brown.
const HUES = [150, 180, 210, 240, 265, 290, 315, 335];

const shelf = createStore({ status: "loading", decks: [] });
const deleted = createStore([]);
export const useShelf = shelf.use;
export const useDeletedDecks = deleted.use;

/** What a tile, and the top of a deck's page, show of it. */
export async function summaryOf({ id, name, model, shared }) {
  const [pairs, due, first] = await Promise.all([
    countPairs(id),
    countDue(id),
    (await database()).getAllFromIndex("pairs", "order", ofDeck(id), LOOKED_THROUGH),
  ]);
  const sides = first.filter(({ unfinished }) => !unfinished).flatMap(({ sides }) => sides);
  const unlike = new Map(sides.map((side) => [JSON.stringify(side), side]));
  const glimpse = [...unlike.values()].slice(0, GLIMPSED).map(smallCard);
  return { id, name, model, pairs, due, glimpse, hue: hueOf(id), shared: Boolean(shared) };
}

export const hueOf = (id) =>
  HUES[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES.length];

async function readShelf() {
  try {
    const newestFirst = (await listDecks()).sort((one, other) => other.updated - one.updated);
    return { status: "ready", decks: await Promise.all(newestFirst.map(summaryOf)) };
  } catch {
    return { status: "blocked", decks: [] };
  }
}

let readings = 0;

async function refresh() {
  const reading = ++readings;
  const read = await readShelf();
  if (reading === readings) shelf.set(read);
}

/** Calls `listener` when a deck may have changed, as it also has when a new day brings pairs due. */
export function whenStale(listener) {
  const onShown = () => document.hidden || listener();
  document.addEventListener("visibilitychange", onShown);
  const stop = onChange(listener);
  return () => {
    document.removeEventListener("visibilitychange", onShown);
    stop();
  };
}

export function KeepShelf() {
  useEffect(() => {
    refresh();
    return whenStale(refresh);
  }, []);
  return null;
}

/** The focus goes to the panel, as its field would raise a phone's keyboard. */
export function showMaker() {
  const maker = document.querySelector("[data-maker]");
  maker.focus({ preventScroll: true });
  maker.scrollIntoView();
}

/** Nothing is stored until something is typed. */
export const typeNewDeck = () => goTo(`/decks?deck=${newId()}&new=1`);

export async function deleteDeck(id) {
  const records = await removeDeck(id);
  const [deck] = records.decks;
  if (deck) deleted.set([{ id, name: deck.name, records }, ...deleted.get()]);
  const { status, decks } = shelf.get();
  shelf.set({ status, decks: decks.filter((other) => other.id !== id) });
}

export const forgetDeleted = (id) => deleted.set(deleted.get().filter((deck) => deck.id !== id));

export async function undoDeleteDeck(id) {
  try {
    await restoreDeck(deleted.get().find((deck) => deck.id === id).records);
    forgetDeleted(id);
    goTo(`/decks?deck=${id}`);
  } catch {
    refuse(message("library.not_restored"));
  }
}
