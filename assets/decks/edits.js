// A deck's edits, held until they are stored. Each names the one part that it changes, and is made
// to the record as it is stored by then, so two tabs never write over each other's other parts.
import { loadRules } from "../engine/engine.js";
import { inOneChange } from "./database.js";
import { dropUnusedMedia, mediaOf, mediaRecords, putAll, withSides } from "./library.js";
import { mediaInHand } from "./small_card.js";

export const keyOf = (pair, side, part) => `${pair} ${side} ${part}`;

/** A pair's record, or nothing, after an edit. An edit brings back a pair that another tab deleted. */
export function editedPair(stored, { record, side, part, value }) {
  if (part === "deleted") return value ? undefined : (stored ?? record);
  const base = stored ?? record;
  if (value === null) return base;
  const { [part]: _, ...rest } = base.sides[side];
  return withSides(base, base.sides.with(side, value ? { ...rest, [part]: value } : rest));
}

export function editedDeck(deck, { side, part, value }) {
  if (value === null) return deck;
  if (part === "name") return { ...deck, name: value };
  return { ...deck, languages: deck.languages.with(side, value) };
}

/** Has the rules say what is kept of each edit that was `typed`. */
export async function tidy(edits) {
  const untidied = edits.filter((edit) => "typed" in edit && !("problem" in edit));
  if (!untidied.length) return;
  const call = await loadRules("decks.editing");
  for (const edit of untidied) {
    Object.assign(edit, call("kept", edit.part, edit.typed, edit.unnamed ?? ""));
  }
}

/**
 * Stores edits, all or nothing. `blank` is the deck's record if it is new.
 * Resolves to that record, and to a Map of the pairs' records as they now are.
 */
export async function storeEdits(id, edits, blank) {
  await tidy(edits);
  const pairEdits = edits.filter(({ record }) => record);
  const needed = pairEdits.flatMap(({ record, value }) => [...mediaOf([record]), value]);
  const inHand = [...new Set(needed)].filter((medium) => mediaInHand.has(medium));
  const files = await mediaRecords(
    id,
    inHand.map((medium) => [medium, mediaInHand.get(medium)]),
  );
  return inOneChange(async (stores) => {
    const stored = (await stores.decks.get(id)) ?? blank;
    if (!stored) throw new Error("The deck has been deleted");
    const pairs = new Map();
    const before = new Set();
    for (const edit of pairEdits) {
      const { id: pair } = edit.record;
      const record = pairs.has(pair) ? pairs.get(pair) : await stores.pairs.get([id, pair]);
      for (const medium of record?.media ?? []) before.add(medium);
      // What an undo puts back, with what practice or another tab has added since it was read.
      if (record && edit.part === "deleted") edit.record = record;
      pairs.set(pair, editedPair(record, edit));
    }
    for (const [pair, record] of pairs) {
      await (record ? stores.pairs.put(record) : stores.pairs.delete([id, pair]));
    }
    const after = new Set(mediaOf([...pairs.values()].filter(Boolean)));
    await dropUnusedMedia(
      stores,
      id,
      [...before].filter((medium) => !after.has(medium)),
    );
    await putAll(
      stores.media,
      files.filter((file) => after.has(file.id) && !before.has(file.id)),
    );
    const deck = edits.filter(({ record }) => !record).reduce(editedDeck, stored);
    await stores.decks.put({ ...deck, updated: Date.now() });
    return { deck, pairs };
  });
}
