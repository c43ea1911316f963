import { expect, test } from "bun:test";
import { message } from "../../assets/messages/message.js";
import { ENGLISH } from "../../assets/messages/say.js";
import { createTranslation } from "../../assets/messages/translation.js";

const COUNTS = [0, 1, 2, 5, 11, 21, 100];

const file = (tag, part) => Bun.file(`messages/language-${tag}.${part}.json`).json();
const wordsIn = async (tag) =>
  createTranslation(tag, await file(tag, "words"), await file(tag, "emoji")).words;

test.each([
  ["ru", "0 ходов|1 ход|2 хода|5 ходов|11 ходов|21 ход|100 ходов"],
  ["ar", "0 حركة|حركة واحدة|حركتان|5 حركات|11 حركة|21 حركة|100 حركة"],
])("%s counts moves", async (tag, expected) => {
  const words = await wordsIn(tag);
  expect(COUNTS.map((count) => words(message("count.moves", { count }))).join("|")).toBe(expected);
});

test.each([
  ["ru", ["many", "one", "few", "many", "many", "one", "many"]],
  ["ar", ["zero", "one", "two", "few", "many", "many", "other"]],
])("each plural entry of %s gives the form for its count", async (tag, forms) => {
  const [words, { entries }] = [await wordsIn(tag), await file(tag, "words")];
  const plurals = Object.entries(entries).filter(([, entry]) => typeof entry !== "string");
  expect(plurals.length).toBeGreaterThan(40);
  for (const [id, entry] of plurals) {
    for (const [at, count] of COUNTS.entries()) {
      const said = words(message(id, { count, names: [], day: 0 }));
      const parts = entry[forms[at]].replace(/\{count(:number)?\}/g, count).split(/\{.*?\}/);
      for (const part of parts) expect(said).toContain(part);
    }
  }
});

test("a view that has no count yet still has words in Russian", async () => {
  expect((await wordsIn("ru"))(message("count.moves"))).toBe(" ходов");
});

test("dates, lists and ordinals are the language's own, in Western digits", async () => {
  const [german, french, arabic] = await Promise.all(["de", "fr", "ar"].map(wordsIn));
  expect(german(message("scores.date", { day: 20813 }))).toBe("26.12.2026");
  expect(german(message("table.won", { names: ["A", "B"], count: 2 }))).toContain("\u2069 und ");
  const place = (rank) => french(message("join.place_so_far", { place: rank }));
  expect([place(1), place(2)]).toEqual(["1re place provisoire", "2e place provisoire"]);
  expect(arabic(message("leaderboard.number", { number: 1052 }))).toBe("1,052");
});

test("a pack's own words stay in English, and give way in another language", async () => {
  const texts = [
    message("face.emoji", { emoji: "☀️", label: "Sunshine" }),
    message("board.name", { name: "Pirate Cove" }),
    message("board.name", { name: "constructor" }),
    message("hint.voice", { line: "Ahoy!", number: 0 }),
  ];
  expect(texts.map(ENGLISH.words)).toEqual(["Sunshine", "Pirate Cove", "constructor", "Ahoy!"]);
  const german = await wordsIn("de");
  expect(texts.map(german)).toEqual([
    "Sonne",
    "Piratenbucht",
    "constructor",
    "Hier kommt ein Tipp.",
  ]);
});
