// The backdrop, and what its painter needs to know of the page.
import { createElement, useEffect, useRef, useState } from "react";
import { playable } from "../page/playable.js";
import { reducedMotion, settings } from "../settings.js";
import { LEVELS, quality, watchOrbs, watchPlay } from "./quality.js";
import { startPainter } from "./start_painter.js";

const MOST_PIXELS = 2_500_000;

const isMoving = () => settings.get().backdrop && !reducedMotion.get();

function describeView(holder) {
  const level = LEVELS[isMoving() ? quality.get() : 0];
  const { clientWidth: width, clientHeight: height } = holder;
  const scale = Math.min(level.scale, devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  document.documentElement.dataset.quality = LEVELS[quality.get()].name;
  return {
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
    fps: isMoving() ? level.fps : 0,
    hidden: document.hidden,
  };
}

function startOrbs(holder, onDrawn) {
  const painter = startPainter(holder, onDrawn);
  const watch = () => isMoving() && watchPlay();
  const update = () => painter.show(describeView(holder));

  const sizes = new ResizeObserver(update);
  sizes.observe(holder);
  const subscriptions = [settings, reducedMotion, quality].map((store) => store.subscribe(update));
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", update, { signal });
  // Frames can be on time and still be queued ahead of a tap's, so the orbs rest at every level.
  addEventListener("pointerdown", painter.rest, { signal });
  for (const input of ["pointerup", "keyup"]) addEventListener(input, watch, { signal });
  return () => {
    listening.abort();
    subscriptions.forEach((unsubscribe) => unsubscribe());
    sizes.disconnect();
    painter.stop();
  };
}

export function Orbs(props) {
  const ref = useRef();
  // Null until it is known whether this browser can draw them.
  const [drawn, setDrawn] = useState(null);
  const ready = playable.use();
  useEffect(() => (ready ? startOrbs(ref.current, setDrawn) : undefined), [ready]);
  useEffect(() => {
    if (drawn && isMoving()) watchOrbs();
  }, [drawn]);
  const hooks = {
    "data-backdrop": "",
    "data-orbs": drawn || undefined,
    "data-still": drawn === 0 || undefined,
  };
  return createElement("div", { ...props, ...hooks, ref, "aria-hidden": true });
}
