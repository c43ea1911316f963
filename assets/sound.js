// Every sound is synthesised, so there is nothing to download.
import { settings } from "./settings.js";

let audio = null;

function open() {
  if (!audio && settings.get().sound && window.AudioContext) audio = new AudioContext();
  return audio;
}

function unlock() {
  // Opening the audio device takes a few frames, which the first tap should not wait for.
  if (!audio) setTimeout(open, 60);
  // iOS suspends it again after a call or a locked screen.
  else if (audio.state !== "running") audio.resume().catch(() => {});
}

if (typeof window !== "undefined") {
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, unlock, true);
}

/** The audio context, if a sound may be played now. */
export function output() {
  if (!settings.get().sound) return null;
  return audio ?? (navigator.userActivation?.hasBeenActive ? open() : null);
}

/** Plays a note of `length` ms, `delay` ms from now. `held` keeps it level, like an organ's. */
export function tone(frequency, length, { delay = 0, wave = "sine", volume = 0.12, held } = {}) {
  if (!output()) return;
  const start = audio.currentTime + delay / 1000;
  const end = start + length / 1000;
  const oscillator = new OscillatorNode(audio, { frequency, type: wave });
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  if (held) envelope.gain.setValueAtTime(volume, Math.max(start + 0.008, end - 0.04));
  envelope.gain.exponentialRampToValueAtTime(0.0001, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

const TUNES = { match: [659, 988], win: [523, 659, 784, 1047, 1319], your_turn: [784] };

export function playTune(kind) {
  TUNES[kind]?.forEach((frequency, index) =>
    tone(frequency, kind === "win" ? 700 : 380, { delay: index * 90, wave: "triangle" }),
  );
}
