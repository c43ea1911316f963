// Downloads a language. A page that stays in English never loads this.
import files from "$/messages/files.js";
import { playable } from "../page/playable.js";
import { language } from "./say.js";
import { createTranslation } from "./translation.js";

const PSEUDO = "en-XA";

const loaded = new Map();

// Fetched and not imported, since a browser never tries a failed import again.
async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} gave status ${response.status}`);
  return response.json();
}

const untilPlayable = () =>
  new Promise((resolve) => (playable.get() ? resolve() : playable.subscribe(resolve)));

/** No card is up before play, so these can wait. Without them, a card keeps its own label. */
async function addEmojiNames(tag, catalogue) {
  await untilPlayable();
  loaded.set(tag, createTranslation(tag, catalogue, await download(files[tag].emoji)));
  if (language.get().tag === tag) language.set(loaded.get(tag));
}

/** Resolves to what `createLanguage` gives. */
export async function load(tag) {
  if (tag === PSEUDO) return (await import("./pseudo.js")).pseudoLanguage(tag);
  if (!loaded.has(tag)) {
    const catalogue = await download(files[tag].words);
    loaded.set(tag, createTranslation(tag, catalogue));
    addEmojiNames(tag, catalogue).catch(() => {});
  }
  return loaded.get(tag);
}
