// The open deck as a file or on paper.
import { useEffect } from "react";
import { flushSync } from "react-dom";
import { message } from "../messages/message.js";
import { createStore } from "../store.js";
import { openDeck } from "./editor.js";
import { exportDraft } from "./export.js";
import { isFilled, onChange } from "./library.js";
import { smallCard } from "./small_card.js";

// Five rows of 45 mm cards fit on A4 and on Letter. Past this many letters a card is twice as wide.
const ROWS = 5;
const LONG_TEXT = 100;
const NO_SHEETS = { sheets: [], columns: 4 };

const remark = createStore("");
const printing = createStore(NO_SHEETS);
export const useExportRemark = remark.use;
export const usePrinting = printing.use;

export async function exportOpenDeck(kind) {
  remark.set("");
  const { draft, isPart } = await openDeck().inHand();
  if (!(await exportDraft(draft, kind))) return;
  if (isPart) remark.set(message("export.part"));
  else remark.set(kind === "csv" ? message("export.csv_saved") : message("export.saved"));
}

async function picturesRead() {
  while (document.querySelector("[data-sheet] [data-waiting]")) {
    await new Promise(requestAnimationFrame);
  }
  const pictures = [...document.querySelectorAll("[data-sheet] img")];
  const loading = pictures.filter(({ complete }) => !complete);
  await Promise.all(
    loading.map(
      (one) => new Promise((done) => Object.assign(one, { onload: done, onerror: done })),
    ),
  );
}

export async function printOpenDeck() {
  const { draft } = await openDeck().inHand();
  const whole = draft.pairs.filter(({ sides }) => sides.every(isFilled));
  const cards = whole.flatMap(({ sides }) => sides.map(smallCard));
  const columns = cards.some(({ text }) => text.length > LONG_TEXT) ? 2 : 4;
  const size = columns * ROWS;
  const sheets = Array.from({ length: Math.ceil(cards.length / size) }, (_, at) =>
    cards.slice(at * size, (at + 1) * size),
  );
  flushSync(() => printing.set({ sheets, columns }));
  await picturesRead();
  print();
}

/** A phone prints long after `print` has returned, so sheets stay until they are out of date. */
export function KeepCopies({ deck }) {
  useEffect(() => {
    function clear() {
      remark.set("");
      printing.set(NO_SHEETS);
    }
    const stop = onChange((id) => id === deck && clear());
    return () => {
      stop();
      clear();
    };
  }, [deck]);
  return null;
}
