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
import { announce, refuse } from "../page/announcer.js";
import { replayEarlyTaps } from "../page/early_taps.js";
import { markPlayable } from "../page/playable.js";
import { playTune } from "../sound.js";
import { useAfterHeadStart } from "./head_start.js";
import { createHosts } from "./hosts.js";

const GameContext = createContext(null);

/** The nearest GameHost's state and functions: `_Game` in bridge/game.py, and `pending`. */
export const useGame = () => useContext(GameContext);

function perform(effects) {
  for (const { kind, say } of effects) {
    if (kind === "refused") refuse(say);
    playTune(kind);
    throwConfetti(kind);
  }
  announce(...effects.filter(({ kind }) => kind !== "refused").map(({ say }) => say));
}

export function GameHost({ game, served, answer, onAct, children }) {
  const latest = useRef();
  latest.current = { onAct, served };
  const [hosts] = useState(() =>
    createHosts({
      game,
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
    if (state.status === "opening") return;
    markPlayable();
    replayEarlyTaps();
  }, [state.status]);

  const value = useMemo(() => {
    const { act, retry, playOnDevice, goBack } = hosts;
    return { ...state, act, retry, playOnDevice, goBack };
  }, [hosts, state]);
  return createElement(GameContext, { value }, children);
}
