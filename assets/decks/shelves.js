// What a game reads of a deck and writes to it: a few records at a time, never all of them.
import { tabStorage } from "../storage.js";
import { announceChange } from "./changes.js";
import { database, inOneChange, ofDeck } from "./database.js";

export const PART = 48;
const LINKED = "matchflip.linked_deck";
const VERSION = 1;

/** Letters that look the same are made the same, which the rules' engine cannot do. */
export const forRules = ({ id, sides, turn, memory }) => ({
  id,
  sides: sides.map((side) => (side.text ? { ...side, text: side.text.normalize() } : side)),
  turn,
  memory,
});

/** Up to `count` finished records of an index after `key`, and the key to go on from. */
export async function finishedAfter(index, deck, key, count) {
  const records = [];
  let last = key;
  while (records.length < count) {
    const wanted = count - records.length;
    const read = await index.getAll(IDBKeyRange.bound([deck, last], [deck, []], true), wanted);
    records.push(...read.filter(({ unfinished }) => !unfinished).map(forRules));
    last = read.at(-1)?.turn;
    if (read.length < wanted) break;
  }
  return { records, last };
}

async function writeRecords(deck, { turns, memories, deck: fields }, day) {
  await inOneChange(async ({ decks, pairs }) => {
    let begun = 0;
    for (const id of Object.keys({ ...turns, ...memories })) {
      const record = await pairs.get([deck, id]);
      if (!record) continue;
      // This may be a reload, or another tab may have gone further.
      if (Math.floor(turns[id]) >= Math.floor(record.turn)) record.turn = turns[id];
      if (memories[id] && !(record.memory?.last >= day && record.memory.due > day)) {
        if (!record.memory) begun += 1;
        record.memory = memories[id];
      }
      await pairs.put(record);
    }
    const own = await decks.get(deck);
    const count = begun + (own?.begun?.day === day ? own.begun.count : 0);
    if (own) await decks.put({ ...own, ...fields, ...(begun && { begun: { day, count } }) });
  });
  if (Object.keys(memories).length) announceChange(deck);
}

/** A deck of the library. `inTurn(part)` reads its parts in order, from 1. */
export function libraryShelf(deck) {
  let after;
  return {
    write: (writes, day) => writeRecords(deck, writes, day),
    async inTurn(part) {
      const index = (await database()).transaction("pairs").store.index("turn");
      const [{ records, last }, end] = await Promise.all([
        finishedAfter(index, deck, (part > 1 && after) || -1, PART),
        index.openKeyCursor(ofDeck(deck), "prev"),
      ]);
      after = last;
      return { records, more: records.length === PART, last_turn: end?.key[1] };
    },
  };
}

/** A deck from a link, whose turns and bests last as long as the tab. */
export function linkedShelf(key, pairs) {
  const stored = tabStorage.read(LINKED);
  const isOurs = stored?.version === VERSION && stored.key === key;
  const kept = isOurs ? stored : { version: VERSION, key, turns: {}, deck: {} };
  const records = pairs.map(({ sides }, at) => ({ id: `${at}`, sides, turn: Math.random() }));
  return {
    kept: kept.deck,
    write({ turns, deck }) {
      Object.assign(kept.turns, turns);
      Object.assign(kept.deck, deck);
      tabStorage.write(LINKED, kept);
    },
    inTurn(part) {
      for (const record of records) record.turn = kept.turns[record.id] ?? record.turn;
      records.sort((one, other) => one.turn - other.turn);
      return {
        records: records.slice((part - 1) * PART, part * PART).map(forRules),
        more: records.length > part * PART,
        last_turn: records.at(-1)?.turn,
      };
    },
  };
}
