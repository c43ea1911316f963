// A card's face, which lingers while the card turns down and then leaves the page.
import { createElement, useEffect, useState } from "react";
import { onServer } from "../host/connection.js";
import { TURNING } from "./foresee.js";

// The turn takes 450 ms, and the face is out of sight from halfway.
const LINGER_MS = 420;

export function CardFace({ symbol, mark, round, picture, ...props }) {
  const [last, setLast] = useState(null);
  const [broken, setBroken] = useState(null);
  const matched = mark === "m";
  const isNew = last?.symbol !== symbol || last.matched !== matched || last.picture !== picture;
  if (symbol && (isNew || last.round !== round)) setLast({ symbol, matched, picture, round });
  // Turned up again after a restart, the card is another one.
  if (mark === TURNING && last && last.round !== round) setLast(null);

  useEffect(() => {
    if (symbol || mark === TURNING || !last) return;
    const timer = setTimeout(setLast, LINGER_MS, null);
    return () => clearTimeout(timer);
  }, [symbol, mark, last]);

  const pictured = last?.picture && last.picture !== broken;
  const picturing = { draggable: false, onError: () => setBroken(last.picture) };
  return createElement(
    "span",
    {
      ...props,
      "data-face": "",
      "data-matched": last?.matched || undefined,
      "data-badge": pictured ? last.symbol : undefined,
      "data-waiting": (mark === TURNING && !last) || undefined,
    },
    pictured
      ? createElement("img", { src: onServer(last.picture), alt: last.symbol, ...picturing })
      : last?.symbol,
  );
}
