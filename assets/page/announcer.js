import { createElement } from "react";
import { createStore } from "../store.js";

const news = createStore({ count: 0, text: "" });

/** Has screen readers say `text`, even if it is what they said last. */
export function announce(text) {
  if (text.trim()) news.set({ count: news.get().count + 1, text });
}

export function Announcer(props) {
  const { count, text } = news.use();
  const line = createElement("p", { key: count }, text);
  return createElement("div", { "aria-live": "polite", ...props }, line);
}
