// Simon as the player handles it: the lights, the tones and the presses. The host is the judge.
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { flushSync } from "react-dom";
import { useGame } from "../host/game_host.js";
import { reducedMotion } from "../settings.js";
import { tone } from "../sound.js";
import { useKeys } from "./keys.js";
import { playBack } from "./playback.js";

const PRESS_MS = 220;
const RESEND_MS = 150;
const BUZZ = { hertz: 82, length: 700 };

const ToyContext = createContext(null);

/** `{ phase, lit, touch, pressed, lost, press, start, repeat }` of the SimonToy around. */
export const useToy = () => useContext(ToyContext);

function useHidden() {
  return useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => true,
  );
}

function onVisibilityChange(listener) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Whether the game on show ended before the player's eyes, and not before a reload. */
function useJustLost(phase) {
  const [seen, setSeen] = useState({ phase, lost: false });
  if (seen.phase !== phase) setSeen({ phase, lost: phase === "over" && seen.phase !== "idle" });
  return seen.lost;
}

export function SimonToy({ pads, children }) {
  const { view, pending, status, on_device, act } = useGame();
  const { playback } = view;
  const [lit, setLit] = useState(null);
  const [watched, setWatched] = useState(null);
  const [touch, setTouch] = useState(null);
  const hidden = useHidden();
  const lost = useJustLost(view.phase);

  // The presses that answer this playback. After a reload, those that the host has had.
  const showing = `${on_device}/${view.round}/${playback.number}`;
  const answer = useRef();
  if (answer.current?.showing !== showing) {
    answer.current = { showing, pads: playback.pads.slice(0, view.pressed) };
  }
  const phase = view.phase === "watch" && watched === answer.current ? "turn" : view.phase;

  const send = (type, details) => act({ type, playback: playback.number, ...details });
  const hertz = (id) => pads.find((pad) => pad.id === id).hertz;

  const playing = phase === "watch" && !hidden;
  useEffect(() => {
    if (!playing) return;
    const gap = reducedMotion.get() ? playback.calm_gap : playback.gap;
    function light(pad) {
      flushSync(() => setLit(pad));
      if (pad) tone(hertz(pad), playback.lit, { wave: "triangle", volume: 0.25, held: true });
    }
    const stop = playBack({ ...playback, gap }, light, () => {
      flushSync(() => setWatched(answer.current));
      send("watched");
    });
    return () => {
      stop();
      setLit(null);
    };
  }, [playing, showing]);

  // Presses that the host has not judged, as when the connection was down, are sent again.
  const pressed = answer.current.pads.length;
  const unjudged =
    phase === "turn" && status === "live" && !pending.length && view.pressed < pressed;
  useEffect(() => {
    if (!unjudged) return;
    const timer = setTimeout(() => send("press", { pads: answer.current.pads }), RESEND_MS);
    return () => clearTimeout(timer);
  }, [unjudged, view]);

  useEffect(() => {
    if (lost) tone(BUZZ.hertz, BUZZ.length, { wave: "sawtooth", volume: 0.18, held: true });
  }, [lost]);

  useEffect(() => {
    const timer = touch && setTimeout(setTouch, PRESS_MS, null);
    return () => clearTimeout(timer);
  }, [touch]);

  function press(pad) {
    const before = answer.current.pads;
    if (phase !== "turn" || before.length >= playback.pads.length) return;
    answer.current.pads = [...before, pad];
    setTouch({ pad, number: before.length });
    tone(hertz(pad), PRESS_MS + 130, { wave: "square", volume: 0.1 });
    send("press", { pads: answer.current.pads });
  }

  function start() {
    // The button that may have the focus is about to go.
    document.querySelector("[data-pads]").focus({ focusVisible: false });
    send("start");
  }

  useKeys(pads, (pad) => {
    if (phase === "idle" || (phase === "over" && !pad)) start();
    else if (pad) press(pad);
  });

  const value = { phase, lit, touch, pressed, lost, press, start, repeat: () => send("repeat") };
  return createElement(ToyContext, { value }, children);
}
