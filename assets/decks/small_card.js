// A side of a pair away from the board: in a tile, in the editor and on paper.
import { createElement, useEffect, useState } from "react";
import { readMedium } from "./library.js";

/** Blobs by id that are not stored yet, or that an undo may need again. */
export const mediaInHand = new Map();

export const findMedium = async (deck, id) =>
  mediaInHand.get(id) ?? readMedium(deck, id).catch(() => undefined);

// Scripts that are written without spaces, in squares.
const SQUARE = /[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uffef]/g;
const count = (text, letters) => text.match(letters)?.length ?? 0;

/** About how wide `text` is, in ems. */
const widthOf = (text) =>
  0.58 * text.length +
  0.14 * count(text, /[^a-z\s]/g) +
  0.3 * (count(text, /[mw%@]/gi) + count(text, SQUARE));

/** A `SmallCard` of bridge/decks.py. `style` is what the stylesheet needs to make words fit. */
export function smallCard({ text = "", emoji = "", picture = "", description = "", sound = "" }) {
  const words = text.replace(SQUARE, " ").split(/\s/);
  const style = {
    "--lines": Math.max(1.35 * Math.sqrt(widthOf(text)), 1.5 * text.split("\n").length),
    "--longest-word": Math.max(1, ...words.map(widthOf)),
  };
  return { text, emoji, picture, description, sound, style };
}

/** An `img` or an `audio` with one of a deck's media. It has `data-waiting` until that is read. */
export function Medium({ element, deck, medium, ref: _, ...props }) {
  const [found, setFound] = useState(null);
  useEffect(() => {
    const reading = findMedium(deck, medium).then((blob) => blob && URL.createObjectURL(blob));
    let isWanted = true;
    reading.then((address) => isWanted && setFound({ address }));
    return () => {
      isWanted = false;
      reading.then((address) => address && URL.revokeObjectURL(address));
    };
  }, [deck, medium]);
  return createElement(element, {
    ...props,
    src: found?.address,
    "data-waiting": found ? undefined : "",
  });
}
