// What a race leaves on the device: its results as a file, and its pairs as a deck.
import { createElement, useState } from "react";
import { useNavigate } from "react-router";
import { message } from "../messages/message.js";
import { useWording } from "../messages/say.js";
import { refuse } from "../page/announcer.js";
import { download } from "../page/download.js";

// Papa Parse's own pattern misses a formula with a line break in it.
const FORMULA = /^[=+\-@\t\r]/;
const ISOLATES = /[\u2068\u2069]/g;

/** `words` turns a message into text. Numbers stay numbers. */
export async function resultsCsv(table, words) {
  const { default: Papa } = await import("papaparse");
  const cell = (value) => (typeof value === "number" ? value : words(value).replace(ISOLATES, ""));
  const rows = table.map((row) => row.map(cell));
  // Where Excel splits at semicolons, one in a nickname would start a cell unless it is quoted.
  const text = Papa.unparse(rows, { quotes: (value) => value !== "", escapeFormulae: FORMULA });
  // Excel reads UTF-8 only after a byte order mark.
  return `\ufeff${text}\r\n`;
}

export function DownloadButton({ table, name, ...props }) {
  const words = useWording();
  async function onClick() {
    try {
      download(
        new Blob([await resultsCsv(table, words)], { type: "text/csv" }),
        words(name),
        "csv",
      );
    } catch {
      refuse(message("race.download_failed"));
    }
  }
  return createElement("button", { ...props, type: "button", onClick });
}

/** A theme's pictures do not last, so its faces go by their emoji and words. */
const sideOf = ({ text, emoji }) => ({ ...(text && { text }), ...(emoji && { emoji }) });

/** The pairs of a race, or `only` some of them, as a draft. */
async function draftOf(upload, only) {
  if (!upload) return { pairs: only.map(({ faces }) => ({ sides: faces.map(sideOf) })) };
  const [{ fetchShared }, { mediaOf }] = await Promise.all([
    import("../decks/uploads.js"),
    import("../decks/library.js"),
  ]);
  const draft = await fetchShared(upload);
  const pairs = only?.map(({ id }) => draft.pairs.find((pair) => pair.id === id)) ?? draft.pairs;
  return { ...draft, pairs, media: mediaOf(pairs).map((id) => [id, draft.media.get(id)]) };
}

/** Saves a deck, and opens it. */
export function KeepButton({ upload, only, name, ...props }) {
  const [words, navigate] = [useWording(), useNavigate()];
  const [isBusy, setBusy] = useState(false);
  async function onClick() {
    setBusy(true);
    try {
      const { createDeck } = await import("../decks/library.js");
      const id = await createDeck({ ...(await draftOf(upload, only)), name: words(name) });
      navigate(`/decks?deck=${id}`);
    } catch (error) {
      refuse(error.say ?? message("race.keep_failed"));
    }
    setBusy(false);
  }
  return createElement("button", { ...props, type: "button", disabled: isBusy, onClick });
}
