// The page's language, and the components that put its words on the page.
import { Children, createElement } from "react";
import english from "$/messages/en.js";
import { createStore } from "../store.js";
import { createLanguage } from "./format.js";

// British, for "26 Dec 2026" and for lists with no comma before "and".
const ENGLISH = "en-GB";
const PSEUDO = "en-XA";

// Pages are prerendered in English, whatever this then becomes.
const language = createStore(createLanguage(ENGLISH, english));

if (typeof window !== "undefined" && new URLSearchParams(location.search).get("lang") === PSEUDO) {
  Promise.all([import("./pseudo.js"), import("./rest.js")]).then(([{ GRAMMAR, pseudo }]) =>
    language.set(createLanguage(GRAMMAR, pseudo(english))),
  );
}

/** A function from a message, a string or a number to a string. */
export const useWording = () => language.use().words;

// React sets an element's only text afresh, even where a translator has replaced the text node.
const inSpan = (words, key) => (words ? createElement("span", { key }, words) : null);

export function Say({ text, slots, children }) {
  const { words, parts } = language.use();
  if (!slots) return inSpan(words(text));
  const elements = Children.toArray(children);
  const filled = Object.fromEntries(slots.map((name, at) => [name, elements[at]]));
  return parts(text, filled).map((part, at) =>
    typeof part === "string" ? inSpan(part, at) : part,
  );
}
