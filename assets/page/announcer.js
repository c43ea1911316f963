// What the page tells without being asked: aloud to screen readers, and for a moment on screen.
import { createElement } from "react";
import { useWording } from "../messages/say.js";
import { createStore } from "../store.js";

const REFUSAL_MS = 2500;

const news = createStore({ count: 0, texts: [] });
const refusal = createStore("");
let fading;

export const useRefusal = refusal.use;

/** Has screen readers say each of `texts`, even if it is what they said last. */
export function announce(...texts) {
  if (texts.length) news.set({ count: news.get().count + 1, texts });
}

/** Shows why an input did nothing. */
export function refuse(text) {
  refusal.set(text);
  clearTimeout(fading);
  fading = setTimeout(refusal.set, REFUSAL_MS, "");
}

export function Announcer(props) {
  const { count, texts } = news.use();
  const line = createElement("p", { key: count }, texts.map(useWording()).join(" "));
  return createElement("div", { "aria-live": "polite", ...props }, line);
}
