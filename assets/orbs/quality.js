// Lowers the backdrop's quality, a step at a time, on a device whose frames come late.
import { createStore } from "../store.js";

export const LEVELS = [
  { name: "full", scale: 1.5, fps: 60 },
  { name: "lean", scale: 0.6, fps: 30 },
  { name: "least", scale: 0.4, fps: 15 },
];
const SAMPLE_MS = 600;
const SAMPLES = 4;
const LATE_FRAME_MS = 1000 / 55;

export const quality = createStore(0);

let samplesLeft = 0;

function sample(lateBefore) {
  let first;
  let frames = 0;
  requestAnimationFrame(function count(now) {
    first ??= now;
    if (now - first < SAMPLE_MS) {
      frames += 1;
      return requestAnimationFrame(count);
    }
    // One late sample may be a hiccup, or a tab that was hidden. Two running are the device.
    const late = (now - first) / frames > LATE_FRAME_MS;
    if (late && lateBefore) quality.set(quality.get() + 1);
    samplesLeft = quality.get() === LEVELS.length - 1 ? 0 : late ? SAMPLES : samplesLeft - 1;
    if (samplesLeft) sample(late && !lateBefore);
  });
}

/** Watches the next few seconds of frames. An idle page is left in peace. */
export function watchFrames() {
  if (quality.get() === LEVELS.length - 1) return;
  if (!samplesLeft) sample(false);
  samplesLeft = SAMPLES;
}
