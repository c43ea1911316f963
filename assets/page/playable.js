// Orbs, font and offline cache wait until the game can be played, and never compete with it.
import { createStore } from "../store.js";

const LONGEST_WAIT_MS = 8000;
const PAGE_WITHOUT_GAME_MS = 300;

export const playable = createStore(false);

export const markPlayable = () => playable.set(true);

/** Starts the wait on a page that may have no game to call `markPlayable`. */
export function expectPlayable() {
  const hasGame = document.querySelector("[data-host]");
  const timer = setTimeout(markPlayable, hasGame ? LONGEST_WAIT_MS : PAGE_WITHOUT_GAME_MS);
  return () => clearTimeout(timer);
}
