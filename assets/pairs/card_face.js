// A card's face, which lingers while the card turns down and then leaves the page.
import { createElement, useEffect, useState } from "react";
import { onServer } from "../host/connection.js";
import { TURNING } from "./foresee.js";

// The turn takes 450 ms, and the face is out of sight from halfway.
const LINGER_MS = 420;

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The face that is on the page, if any, and the attributes of its element. */
export function useLingering(face, mark, round) {
  const [last, setLast] = useState(null);
  const showing = face ? { face, matched: mark === "m", round } : null;
  if (showing && !isSame(showing, last)) setLast(showing);
  // Turned up again after a restart, the card is another one.
  if (mark === TURNING && last && last.round !== round) setLast(null);

  const isLeaving = !showing && mark !== TURNING && last !== null;
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(setLast, LINGER_MS, null);
    return () => clearTimeout(timer);
  }, [isLeaving]);

  const attributes = {
    // A translated word would give its twin away, or no longer be it.
    translate: "no",
    "data-face": "",
    "data-matched": last?.matched || undefined,
    "data-waiting": (mark === TURNING && !last) || undefined,
  };
  return [last?.face ?? {}, attributes];
}

/** An emoji, or its picture. Words and sounds are for a DeckFace. */
export function CardFace({ face, mark, round, ...props }) {
  const [{ text, emoji, picture }, attributes] = useLingering(face, mark, round);
  const [broken, setBroken] = useState(null);
  const shown = text ?? emoji;
  const pictured = picture && picture !== broken;
  const picturing = { draggable: false, onError: () => setBroken(picture) };
  return createElement(
    "span",
    { ...props, ...attributes, "data-badge": pictured ? emoji : undefined },
    pictured ? createElement("img", { src: onServer(picture), alt: shown, ...picturing }) : shown,
  );
}
