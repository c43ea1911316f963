// Lowers the backdrop's quality, a step at a time, on a device whose frames come late.
import { createStore } from "../store.js";

export const LEVELS = [
  { name: "full", scale: 1.5, fps: 60 },
  { name: "lean", scale: 0.6, fps: 30 },
  { name: "least", scale: 0.4, fps: 15 },
];
const SAMPLE_MS = 500;
const LATE_FRAME_MS = 1000 / 55;
// While frames are being counted, a tap has to wait for the next one. So they seldom are.
const TRUSTED_MS = 10_000;
// A device that only just keeps up has a good sample now and then.
const SAMPLES_TO_TRUST = 3;

export const quality = createStore(0);

let sampling = false;
let lateBefore = false;
let playedOnTime = 0;
let trustedUntil = 0;

const nextFrame = () => new Promise(requestAnimationFrame);
const canSample = () => !sampling && quality.get() < LEVELS.length - 1;

/** Whether the next frames come late. */
async function sample() {
  sampling = true;
  const first = await nextFrame();
  let passed = 0;
  let frames = 0;
  for (; passed < SAMPLE_MS; frames += 1) passed = (await nextFrame()) - first;
  sampling = false;
  // One late sample may be a hiccup, or a tab that was hidden. Two running are the device.
  const late = passed / frames > LATE_FRAME_MS;
  if (late && lateBefore) quality.set(quality.get() + 1);
  lateBefore = late && !lateBefore;
  return late;
}

/** Finds the level at which the orbs alone are on time. */
export async function watchOrbs() {
  for (let onTime = 0; onTime < 2 && canSample(); ) onTime = (await sample()) ? 0 : onTime + 1;
}

/** Checks on what a tap or a key has set moving. */
export async function watchPlay() {
  if (!canSample() || performance.now() < trustedUntil) return;
  playedOnTime = (await sample()) ? 0 : playedOnTime + 1;
  if (playedOnTime >= SAMPLES_TO_TRUST) trustedUntil = performance.now() + TRUSTED_MS;
}
