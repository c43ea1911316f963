// Whole decks, into and out of this browser's library.
import { announceChange } from "./changes.js";
import { database, inOneChange, newId, ofDeck } from "./database.js";

export { announceChange, onChange } from "./changes.js";

const VERSION = 1;
const PARTS = ["text", "emoji", "picture", "description", "sound"];

export const isFilled = ({ text, emoji, picture, sound }) =>
  Boolean(text || emoji || picture || sound);

/** A record with these sides, and the marks by which it is counted and its media are found. */
export const withSides = ({ unfinished: _, ...record }, sides) => ({
  ...record,
  sides,
  media: mediaOf([{ sides }]),
  ...(!sides.every(isFilled) && { unfinished: 1 }),
});

export const blankDeck = (id, name) => ({
  id,
  version: VERSION,
  name,
  languages: ["", ""],
  model: "",
  updated: Date.now(),
});

export const newRecord = (deck, order, pair) =>
  withSides({ id: newId(), turn: Math.random(), ...pair, deck, order }, pair.sides);

/** Safari's private windows store no Blobs. */
export const mediaRecords = (deck, media) =>
  Promise.all(
    [...media].map(async ([id, blob]) => ({
      deck,
      id,
      type: blob.type,
      bytes: await blob.arrayBuffer(),
    })),
  );

/** Each request is awaited as it is made, so that a failure leaves none unheard. */
export const putAll = (store, records) =>
  Promise.all(records.map(async (record) => store.put(record)));

/**
 * Saves a draft as a new deck, all or nothing, and resolves to its id.
 * A draft is a `Deck` of rules/decks/deck.py, with `media`, a Map from each id to its Blob.
 */
export async function createDeck({ name, languages = ["", ""], model = "", pairs, media = [] }) {
  const id = newId();
  const files = await mediaRecords(id, media);
  const deck = { ...blankDeck(id, name), languages, model };
  const records = pairs.map((pair, order) => newRecord(id, order, pair));
  await inOneChange((stores) =>
    Promise.all([
      putAll(stores.decks, [deck]),
      putAll(stores.pairs, records),
      putAll(stores.media, files),
    ]),
  );
  announceChange(id);
  return id;
}

const contentOf = ({ sides }) =>
  JSON.stringify(sides.map((side) => PARTS.map((part) => side[part] ?? "")));

/** Gives a deck the pairs of a draft, all or nothing. An unchanged pair keeps its id and history. */
export async function importOver(
  id,
  { name, languages = ["", ""], model = "", pairs, media = [] },
) {
  const files = await mediaRecords(id, media);
  await inOneChange(async (stores) => {
    const deck = await stores.decks.get(id);
    if (!deck) throw new Error("The deck has been deleted");
    const before = new Map(
      (await stores.pairs.getAll(ofDeck(id))).map((old) => [contentOf(old), old]),
    );
    const records = pairs.map(({ id: _, ...pair }, order) => {
      const old = before.get(contentOf(pair));
      before.delete(contentOf(pair));
      return newRecord(id, order, { ...pair, ...old });
    });
    const spoken = languages.map((language, side) => language || deck.languages[side]);
    await stores.pairs.delete(ofDeck(id));
    await Promise.all([
      putAll(stores.decks, [{ ...deck, name, languages: spoken, model, updated: Date.now() }]),
      putAll(stores.pairs, records),
      putAll(stores.media, files),
    ]);
    const kept = await stores.media.getAllKeys(ofDeck(id));
    await dropUnusedMedia(
      stores,
      id,
      kept.map(([, medium]) => medium),
    );
  });
  announceChange(id);
  return id;
}

/** Drops those of a deck's media with these ids that none of its pairs uses. */
export function dropUnusedMedia(stores, deck, ids) {
  async function drop(id) {
    const users = await stores.pairs.index("media").getAllKeys(id);
    if (!users.some(([owner]) => owner === deck)) await stores.media.delete([deck, id]);
  }
  return Promise.all(ids.map(drop));
}

/** Changes some fields of a deck's own record. `fields` may be a function of that record. */
export async function updateDeck(id, fields) {
  await inOneChange(async ({ decks }) => {
    const deck = await decks.get(id);
    if (deck)
      await decks.put({ ...deck, ...(typeof fields === "function" ? fields(deck) : fields) });
  });
  announceChange(id);
}

/** How many of a deck's pairs have both sides filled, and so can be played. */
export async function countPairs(id) {
  const { store } = (await database()).transaction("pairs");
  const [all, unfinished] = await Promise.all([
    store.count(ofDeck(id)),
    store.index("unfinished").count(ofDeck(id)),
  ]);
  return all - unfinished;
}

/** Each deck's own record, without its pairs. */
export const listDecks = async () => (await database()).getAll("decks");

export const readDeck = async (id) => (await database()).get("decks", id);

/** Takes a deck out of the library. Resolves to its records, which `restoreDeck` puts back. */
export async function removeDeck(id) {
  const records = await inOneChange(async ({ decks, pairs, media }) => {
    const held = {
      decks: await decks.getAll(id),
      pairs: await pairs.getAll(ofDeck(id)),
      media: await media.getAll(ofDeck(id)),
    };
    await Promise.all([decks.delete(id), pairs.delete(ofDeck(id)), media.delete(ofDeck(id))]);
    return held;
  });
  announceChange(id);
  return records;
}

export async function restoreDeck(records) {
  await inOneChange((stores) =>
    Promise.all(Object.keys(stores).map((name) => putAll(stores[name], records[name]))),
  );
  for (const { id } of records.decks) announceChange(id);
}

export async function readMedium(deck, id) {
  const file = await (await database()).get("media", [deck, id]);
  return file && new Blob([file.bytes], { type: file.type });
}

export const mediaOf = (pairs) => [
  ...new Set(
    pairs
      .flatMap(({ sides }) => sides.flatMap((side) => [side.picture, side.sound]))
      .filter(Boolean),
  ),
];

/**
 * A saved deck as a draft again, with each pair's practice history as its `memory`.
 * Half-filled pairs are left out, unless `unfinished` asks for them.
 */
export async function readDraft(id, { unfinished = false } = {}) {
  const deck = await readDeck(id);
  if (!deck) return null;
  const records = await (await database()).getAllFromIndex("pairs", "order", ofDeck(id));
  const pairs = records
    .filter((record) => unfinished || !record.unfinished)
    .map(({ id, sides, memory }) => ({ id, sides, ...(memory && { memory }) }));
  const files = mediaOf(pairs).map(async (medium) => [medium, await readMedium(id, medium)]);
  const media = new Map((await Promise.all(files)).filter(([, blob]) => blob));
  const { version, name, languages, model } = deck;
  return { version, name, languages, model, pairs, media };
}
