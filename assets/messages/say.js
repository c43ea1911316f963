// The page's language, and the components that put its words on the page.
import { Children, createElement } from "react";
import english from "$/messages/en.js";
import { createStore } from "../store.js";
import { createLanguage } from "./format.js";

// British, for "26 Dec 2026" and for lists with no comma before "and".
export const ENGLISH = { tag: "en", direction: "ltr", ...createLanguage("en-GB", english) };

// Pages are prerendered in English, whatever choice.js then makes this.
export const language = createStore(ENGLISH);

export const useLanguageTag = () => language.use(({ tag }) => tag);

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
