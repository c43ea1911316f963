// Gives the components inside it one game's view and actions, whichever host runs the game.
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { throwConfetti } from "../confetti.js";
import { announce } from "../page/announcer.js";
import { markPlayable } from "../page/playable.js";
import { playTune } from "../sound.js";
import { useAfterHeadStart } from "./head_start.js";
import { createHosts } from "./hosts.js";

const GameContext = createContext(null);

/** `{ view, pending, status, on_device, act, retry, playOnDevice }` of the nearest GameHost. */
export const useGame = () => useContext(GameContext);

function perform(effects) {
  for (const { kind } of effects) {
    playTune(kind);
    throwConfetti(kind);
  }
  announce(effects.map((effect) => effect.say).join(" "));
}

export function GameHost({ game, blank, foresee, dealing, served, answer, onAct, children }) {
  const latest = useRef();
  latest.current = { onAct, served };
  const [hosts] = useState(() =>
    createHosts({
      game,
      blank,
      dealing,
      foresee: foresee ?? ((view) => view),
      emit: onAct && ((action) => latest.current.onAct(action)),
      onEffects: perform,
    }),
  );
  const state = useAfterHeadStart(hosts.store);
  useEffect(hosts.start, [hosts]);
  useLayoutEffect(() => {
    hosts.receive?.(latest.current.served, answer);
  }, [hosts, answer, ...Object.values(served ?? {})]);
  useEffect(() => {
    if (state.status !== "opening") markPlayable();
  }, [state.status]);

  const value = useMemo(() => {
    const { act, retry, playOnDevice } = hosts;
    return { ...state, act, retry, playOnDevice };
  }, [hosts, state]);
  return createElement(GameContext, { value }, children);
}
