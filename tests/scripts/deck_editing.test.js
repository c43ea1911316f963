import "fake-indexeddb/auto";
import { expect, jest, test } from "bun:test";
import { database, ofDeck } from "$/public/decks/database.js";
import { csvOf } from "$/public/decks/export.js";
import {
  blankDeck,
  createDeck,
  readDraft,
  removeDeck,
  restoreDeck,
} from "$/public/decks/library.js";
import { OpenDeck } from "$/public/decks/open_deck.js";
import { mediaInHand } from "$/public/decks/small_card.js";

const pair = (first, second) => ({ sides: [{ text: first }, { text: second }] });
const words = (count) =>
  Array.from({ length: count }, (_, at) => pair(`word ${at}`, `answer ${at}`));
const texts = (pairs) => pairs.map(({ sides }) => sides.map(({ text = "" }) => text));
const stored = async (id) => (await readDraft(id, { unfinished: true })).pairs;
const countMedia = async (id) => (await database()).count("media", ofDeck(id));

async function tab(id) {
  const deck = new OpenDeck(
    id,
    () => {},
    () => {},
  );
  await deck.refresh();
  return deck;
}

const type = (deck, id, side, typed) => deck.edit(id, side, "text", { typed, value: typed });

function fillStore() {
  return jest.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
}

test("two tabs that type at once, with neither told of the other, lose nothing", async () => {
  const id = await createDeck({ name: "Words", pairs: words(5) });
  const tabs = [await tab(id), await tab(id)];
  const expected = new Map((await stored(id)).map((one) => [one.id, texts([one])[0]]));
  let seed = 13;
  const below = (most) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % most;
  };
  for (let step = 0; step < 300; step++) {
    // Each tab has a side to itself.
    const side = below(2);
    const deck = tabs[side];
    const row = [...deck.rows, deck.nextRow][below(deck.rows.length + 1)].id;
    type(deck, row, side, `step ${step}`);
    expected.set(row, (expected.get(row) ?? ["", ""]).with(side, `step ${step}`));
    if (!below(10)) await tabs[below(2)].refresh();
  }
  await Promise.all(tabs.map((deck) => deck.save()));
  expect(new Map((await stored(id)).map((one) => [one.id, texts([one])[0]]))).toEqual(expected);
  expect(expected.size).toBeGreaterThan(10);
});

test("an edit keeps the history that practice wrote meanwhile, and so does an undo", async () => {
  const id = await createDeck({ name: "Words", pairs: words(3) });
  const deck = await tab(id);
  const row = deck.rows[1];
  await (await database()).put("pairs", { ...row, memory: { due: 9 } });
  deck.edit(row.id, 0, "deleted", { value: true });
  await deck.save();
  expect(await stored(id)).toHaveLength(2);
  deck.edit(row.id, 0, "deleted", { value: false });
  type(deck, row.id, 1, " mended ");
  await deck.save();
  expect((await stored(id))[1]).toEqual({
    id: row.id,
    ...pair("word 1", "mended"),
    memory: { due: 9 },
  });
});

test("typing into a pair that another tab has deleted brings it back", async () => {
  const id = await createDeck({ name: "Words", pairs: words(2) });
  const [one, other] = [await tab(id), await tab(id)];
  one.edit(one.rows[0].id, 0, "deleted", { value: true });
  await one.save();
  type(other, other.rows[0].id, 0, "still wanted");
  await other.save();
  expect(texts(await stored(id))[0]).toEqual(["still wanted", "answer 0"]);
});

test("a picture is cleared away when its last pair lets go of it, in that deck only", async () => {
  const pictured = { sides: [{ picture: "cat.png" }, { text: "cat" }] };
  const draft = {
    name: "Cats",
    pairs: [pictured, pictured],
    media: [["cat.png", new Blob(["x"])]],
  };
  const [id, twin] = [await createDeck(draft), await createDeck(draft)];
  const deck = await tab(id);
  deck.edit(deck.rows[0].id, 0, "picture", { value: "" });
  await deck.save();
  expect(await countMedia(id)).toBe(1);
  deck.edit(deck.rows[1].id, 0, "deleted", { value: true });
  await deck.save();
  expect([await countMedia(id), await countMedia(twin)]).toEqual([0, 1]);
});

test("with the store full, edits stay in hand for an export, and are saved once there is room", async () => {
  const id = await createDeck({ name: "Words", pairs: words(60) });
  const deck = await tab(id);
  const full = fillStore();
  mediaInHand.set("new.png", new Blob(["pixels"]));
  type(deck, deck.rows[0].id, 0, "changed");
  deck.edit(deck.rows[1].id, 1, "picture", { value: "new.png" });
  await deck.save();
  expect(deck.failure).toBe("full");
  expect(texts(await stored(id))).toEqual(texts(words(60)));
  const { draft, isPart } = await deck.inHand();
  expect([isPart, draft.pairs.length, [...draft.media.keys()]]).toEqual([false, 60, ["new.png"]]);
  full.mockRestore();
  await deck.save();
  expect([deck.failure, await countMedia(id)]).toEqual(["", 1]);
  expect(await stored(id)).toEqual(draft.pairs);
  expect(draft.pairs[0].sides[0].text).toBe("changed");
});

test("a new deck is not stored until something is typed", async () => {
  const deck = Object.assign(await tab("new"), { blank: blankDeck("new", "New deck") });
  await deck.save();
  expect(await readDraft("new")).toBeNull();
  type(deck, deck.nextRow.id, 0, "uno");
  await deck.save();
  expect(texts(await stored("new"))).toEqual([["uno", ""]]);
});

test("a long deck is read a page at a time, and searched whatever the case and accents", async () => {
  const id = await createDeck({ name: "Long", pairs: [...words(620), pair("El Pájaro", "bird")] });
  const deck = await tab(id);
  await deck.turnTo(100);
  expect(texts(deck.rows)).toEqual(texts(words(150).slice(100)));
  await deck.turnTo(5000);
  expect([deck.page.from, deck.rows.length]).toEqual([600, 21]);
  await deck.turnTo(0, "PAJARO");
  expect(texts(deck.rows)).toEqual([["El Pájaro", "bird"]]);
  await deck.turnTo(0, "answer");
  expect([deck.total, texts(deck.rows)]).toEqual([620, texts(words(50))]);
});

test("a deleted deck leaves nothing behind, and an undo puts all of it back", async () => {
  const pairs = [{ sides: [{ picture: "a.png" }, { text: "a" }], memory: { due: 1 } }];
  const id = await createDeck({ name: "Gone", pairs, media: [["a.png", new Blob(["x"])]] });
  const before = await stored(id);
  const records = await removeDeck(id);
  expect([await readDraft(id), await countMedia(id)]).toEqual([null, 0]);
  await restoreDeck(records);
  expect([await stored(id), await countMedia(id)]).toEqual([before, 1]);
});

test("no cell of a CSV starts a formula", async () => {
  const pairs = [
    pair("=1+1", "+34"),
    pair("-ing", "@home"),
    pair("'=a", "'tis"),
    pair('a "b"', "c\n=d"),
  ];
  expect((await csvOf({ pairs })).split("\r\n")).toEqual([
    '\ufeff"Front","Back"',
    `"'=1+1","'+34"`,
    `"'-ing","'@home"`,
    `"''=a","'tis"`,
    '"a ""b""","c\n=d"',
    "",
  ]);
});
