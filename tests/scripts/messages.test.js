import { expect, test } from "bun:test";
import english from "$/messages/en.js";
import { createLanguage } from "../../assets/messages/format.js";
import { message } from "../../assets/messages/message.js";
import { pseudo } from "../../assets/messages/pseudo.js";

const say = (pattern, args, locale = "en-GB") =>
  createLanguage(locale, { ...english, tried: pattern }).words(message("tried", args));

test("a plural is chosen by the language's own categories", () => {
  const cards = { one: "{count} карта", few: "{count} карты", many: "{count} карт" };
  const said = [1, 2, 5, 11, 21].map((count) => say(cards, { count }, "ru"));
  expect(said).toEqual(["1 карта", "2 карты", "5 карт", "11 карт", "21 карта"]);
});

test("numbers, ordinals, lists and dates have their styles", () => {
  expect(say("{a} {a:number} {day:date}", { a: 1126, day: 20813 })).toBe("1126 1,126 26 Dec 2026");
  const ranks = [1, 2, 3, 11, 1022].map((rank) => say("{rank:ordinal}", { rank }));
  expect(ranks).toEqual(["1st", "2nd", "3rd", "11th", "1,022nd"]);
  expect(say("{all:names}", { all: ["A", "B", "C"] })).toBe(
    "\u2068A\u2069, \u2068B\u2069 and \u2068C\u2069",
  );
  expect(say("{all:list}", { all: ["Owl", message("face.gem")] })).toBe("Owl, Gem");
});

test("a player's own text is never read as a pattern", () => {
  expect(say("{name} has {count}", { name: "{count} $& <b>", count: 2 })).toBe(
    "{count} $& <b> has 2",
  );
});

test("a message that this release does not have says nothing", () => {
  expect(createLanguage("en", english).words(message("from.a.newer.one"))).toBe("");
});

test("the pseudo-language keeps the arguments and no plain letter", () => {
  const { words } = createLanguage("en", pseudo(english));
  expect(words(message("coach.lapses", { count: 3 }))).toMatch(/^3 [^a-z{}]+$/i);
});
