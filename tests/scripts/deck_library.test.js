import "fake-indexeddb/auto";
import { expect, jest, test } from "bun:test";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { database, ofDeck } from "$/public/decks/database.js";
import { readDeckFile, writeDeckFile } from "$/public/decks/deck_file.js";
import {
  countPairs,
  createDeck,
  importOver,
  listDecks,
  readDraft,
} from "$/public/decks/library.js";

const pair = (first, second, more) => ({ sides: [{ text: first }, { text: second }], ...more });
const MEMORY = { due: 20_000, stage: 2, difficulty: 5.25 };

function picture(bytes) {
  const id = `${bytesToHex(sha256(strToU8(bytes))).slice(0, 32)}.png`;
  return { id, media: new Map([[id, new Blob([bytes], { type: "image/png" })]]) };
}

function pets() {
  const { id, media } = picture("a cat's pixels");
  const cat = { sides: [{ picture: id, description: "<b>A cat</b>" }, { text: "חתול\n=1+1" }] };
  const pairs = [pair("perro", "dog", { memory: MEMORY }), cat];
  return { name: "Pets 🐾", languages: ["es", "zh-Hant"], model: "", pairs, media };
}

const entriesOf = async (draft) =>
  unzipSync(new Uint8Array(await (await writeDeckFile(draft)).arrayBuffer()));
const comparable = async ({ media, ...deck }) => ({
  ...deck,
  media: await Promise.all(
    [...media].map(async ([id, blob]) => [id, blob.type, await blob.text()]),
  ),
});
const refusalOf = (entries) =>
  readDeckFile(entries).then(
    () => "",
    ({ say }) => say.id,
  );

test("a deck's file imports to the same deck, media and history", async () => {
  const saved = await readDraft(await createDeck(pets()));
  const again = await readDraft(await createDeck(await readDeckFile(await entriesOf(saved))));
  expect(await comparable(again)).toEqual(await comparable(saved));
  expect(again.pairs[0].memory).toEqual(MEMORY);
});

test("a file that is cut, changed or newer is refused with the reason", async () => {
  const entries = await entriesOf(pets());
  const [medium] = Object.keys(entries).filter((name) => name.startsWith("media/"));
  const text = strFromU8(entries["deck.json"]);
  const saying = (json) => ({ ...entries, "deck.json": strToU8(json) });
  const twice = [pair("a", "b", { id: "x" }), pair("c", "d", { id: "x" })];
  for (const damaged of [
    saying(text.slice(0, 40)),
    saying("null"),
    saying(text.replace(".png", ".svg")),
    saying(JSON.stringify({ ...JSON.parse(text), pairs: twice })),
    { ...entries, [medium]: strToU8("<script>") },
    { "deck.json": entries["deck.json"] },
  ]) {
    expect(await refusalOf(damaged)).toBe("deck_file.damaged");
  }
  expect(await refusalOf(saying(text.replace('"version":1', '"version":2')))).toBe(
    "deck_file.newer",
  );
});

test("a newer copy keeps each unchanged pair's history, and drops unused media", async () => {
  const id = await createDeck(pets());
  const [dog] = (await readDraft(id)).pairs;
  await importOver(id, { name: "Pets", pairs: [pair("pez", "fish"), pair("perro", "dog")] });
  const { pairs, languages } = await readDraft(id);
  expect(pairs).toEqual([{ id: expect.any(String), ...pair("pez", "fish") }, dog]);
  expect(languages).toEqual(["es", "zh-Hant"]);
  expect(await (await database()).count("media", ofDeck(id))).toBe(0);
});

test("a half-filled pair is kept, but is neither counted nor handed on", async () => {
  const id = await createDeck({ name: "Half", pairs: [pair("uno", "one"), pair("dos", "")] });
  expect(await countPairs(id)).toBe(1);
  expect((await readDraft(id)).pairs).toHaveLength(1);
  expect((await readDraft(id, { unfinished: true })).pairs).toHaveLength(2);
});

test("a store that fills up halfway is left as it was", async () => {
  const id = await createDeck(pets());
  const [before, decks] = [await comparable(await readDraft(id)), await listDecks()];
  const { put } = IDBObjectStore.prototype;
  jest.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
    if (this.name === "media") throw new DOMException("", "QuotaExceededError");
    return put.call(this, record);
  });
  const other = { name: "Other", pairs: [pair("a", "b")], media: picture("more").media };
  await expect(importOver(id, other)).rejects.toHaveProperty("name", "QuotaExceededError");
  await expect(createDeck(other)).rejects.toHaveProperty("name", "QuotaExceededError");
  expect(await comparable(await readDraft(id))).toEqual(before);
  expect(await listDecks()).toEqual(decks);
});
