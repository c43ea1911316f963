// Reading one page of a deck's pairs, or of those that a search found.
import { database, ofDeck } from "./database.js";

const SEARCH_SLICE = 250;

const fold = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();

const wordsOf = ({ sides }) =>
  fold(sides.flatMap(({ text, emoji, description }) => [text, emoji, description]).join("\n"));

/** The ids of the pairs that hold `query`, whatever their case and accents, in the deck's order. */
export async function search(deck, query, isWanted) {
  const wanted = fold(query);
  const found = [];
  for (let range = ofDeck(deck); isWanted(); ) {
    const slice = await (await database()).getAll("pairs", range, SEARCH_SLICE);
    found.push(...slice.filter((record) => wordsOf(record).includes(wanted)));
    if (slice.length < SEARCH_SLICE) break;
    range = IDBKeyRange.bound([deck, slice.at(-1).id], [deck, []], true);
  }
  return found.sort((one, other) => one.order - other.order).map(({ id }) => id);
}

/** `size` records from the place `from`, and the `total` that there are to page through. */
export async function readRows(deck, { from, size, found }) {
  const { store } = (await database()).transaction("pairs");
  if (found) {
    const reading = found.slice(from, from + size).map((id) => store.get([deck, id]));
    return { total: found.length, records: (await Promise.all(reading)).filter(Boolean) };
  }
  const inOrder = store.index("order");
  const total = await store.count(ofDeck(deck));
  const first = await inOrder.openKeyCursor(ofDeck(deck));
  const start = from && first ? await first.advance(from) : first;
  const records = start ? await inOrder.getAll(IDBKeyRange.bound(start.key, [deck, []]), size) : [];
  return { total, records };
}
