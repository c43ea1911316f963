// A card's face, which lingers while the card turns down and then leaves the page.
import { createElement, useEffect, useState } from "react";
import { onServer } from "../host/connection.js";
import { TURNING } from "./foresee.js";

// The turn takes 450 ms, and the face is out of sight from halfway.
const LINGER_MS = 420;

const isSame = (one, other) => Object.keys(one).every((key) => one[key] === other?.[key]);

/** What the stylesheet needs to know to make words fit their card. */
const measures = (text) => ({
  "--longest-word": Math.max(...text.split(/\s/).map((word) => word.length)),
  "--lines": Math.sqrt(text.length),
});

export function CardFace({ face, mark, round, ...props }) {
  const [last, setLast] = useState(null);
  const [broken, setBroken] = useState(null);
  const { text, emoji, picture } = face ?? {};
  const showing = face ? { text, emoji, picture, matched: mark === "m", round } : null;
  if (showing && !isSame(showing, last)) setLast(showing);
  // Turned up again after a restart, the card is another one.
  if (mark === TURNING && last && last.round !== round) setLast(null);

  const isLeaving = !showing && mark !== TURNING && last !== null;
  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(setLast, LINGER_MS, null);
    return () => clearTimeout(timer);
  }, [isLeaving]);

  const shown = last?.text ?? last?.emoji;
  const pictured = last?.picture && last.picture !== broken;
  const picturing = { draggable: false, onError: () => setBroken(last.picture) };
  return createElement(
    "span",
    {
      ...props,
      // A translated word would give its twin away, or no longer be it.
      translate: "no",
      dir: "auto",
      style: last?.text ? measures(last.text) : undefined,
      "data-face": last?.text ? "text" : "",
      "data-matched": last?.matched || undefined,
      "data-badge": pictured ? last.emoji : undefined,
      "data-waiting": (mark === TURNING && !last) || undefined,
    },
    pictured
      ? createElement("img", { src: onServer(last.picture), alt: shown, ...picturing })
      : shown,
  );
}
