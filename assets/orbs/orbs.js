// The backdrop's canvas, and what the worker that draws on it needs to know of the page.
import { createElement, useEffect, useRef, useState } from "react";
import { playable } from "../page/playable.js";
import { reducedMotion, settings } from "../settings.js";
import { LEVELS, quality, watchFrames } from "./quality.js";
import OrbWorker from "./worker.js?worker";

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
  // A canvas can be handed to a worker only once, so each start makes its own.
  const canvas = holder.appendChild(document.createElement("canvas"));
  const offscreen = canvas.transferControlToOffscreen();
  const worker = new OrbWorker();
  const watch = () => isMoving() && watchFrames();
  worker.onmessage = ({ data }) => {
    onDrawn(data.orbs);
    if (data.orbs) watch();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onDrawn(0);
  };
  worker.postMessage({ canvas: offscreen }, [offscreen]);

  const update = () => worker.postMessage(describeView(holder));
  const sizes = new ResizeObserver(update);
  sizes.observe(holder);
  const subscriptions = [settings, reducedMotion, quality].map((store) => store.subscribe(update));
  document.addEventListener("visibilitychange", update);
  addEventListener("click", watch);
  return () => {
    removeEventListener("click", watch);
    document.removeEventListener("visibilitychange", update);
    subscriptions.forEach((unsubscribe) => unsubscribe());
    sizes.disconnect();
    worker.terminate();
    canvas.remove();
  };
}

export function Orbs(props) {
  const ref = useRef();
  // Null until it is known whether this browser can draw them.
  const [drawn, setDrawn] = useState(null);
  const ready = playable.use();
  useEffect(() => {
    if (!ready) return;
    if (!HTMLCanvasElement.prototype.transferControlToOffscreen) return setDrawn(0);
    return startOrbs(ref.current, setDrawn);
  }, [ready]);
  const hooks = {
    "data-backdrop": "",
    "data-orbs": drawn || undefined,
    "data-still": drawn === 0 || undefined,
  };
  return createElement("div", { ...props, ...hooks, ref, "aria-hidden": true });
}
