// A pseudo-language: English with an accent on every letter, so that what is not from the
// catalogue stands out. Any page shows it with `?lang=en-XA`.
import english from "$/messages/en.js";
import { createLanguage } from "./format.js";
import "./rest.js";

// Greek has the plurals of English, and its dates and lists show that they are not English.
const GRAMMAR = "el";

const ACCENTED = [..."áƀçðéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž"];

function accent(letter) {
  const accented = ACCENTED[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)];
  return letter < "a" ? accented.toUpperCase() : accented;
}

const translate = (pattern) =>
  pattern.replace(/\{[^}]*\}|[a-z]/gi, (found) => (found.length > 1 ? found : accent(found)));

export const pseudo = (entries) =>
  Object.fromEntries(
    Object.entries(entries).map(([id, entry]) => [
      id,
      typeof entry === "string" ? translate(entry) : pseudo(entry),
    ]),
  );

export const pseudoLanguage = (tag) => ({
  tag,
  direction: "ltr",
  ...createLanguage(GRAMMAR, pseudo(english)),
});
