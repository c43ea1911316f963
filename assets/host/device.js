// A game as this device hosts it: stores the round, publishes the view, sleeps until it is due.
import { loadRules, loadTables, missingTables, newSeed } from "../engine/engine.js";
import { tabStorage } from "../storage.js";
import { tapped } from "./head_start.js";

const VERSION = 1;

export function createDeviceHost({ game, onChange, onEffects }) {
  const key = `matchflip.round.${game.name}`;
  const host = { live: false, failed: false, played: false, view: null };
  let saved = null;
  let call = null;
  let running = false;
  let wake;
  // The action that waits for tables or for a head start to end, and those that came after it.
  let waiting = null;
  // The tables whose fetch failed, which the next start tries again.
  let lacking = [];

  function step(action) {
    try {
      return call("step", saved, action, Date.now(), newSeed());
    } catch (error) {
      // A stored round too damaged to open must not keep the game from starting.
      if (saved === null || action.type !== "open" || missingTables(error)) throw error;
      saved = null;
      return step(action);
    }
  }

  function send(action) {
    if (waiting) return void waiting.push(action);
    if (tapped.get().length) return void sendAfterHeadStart(action);
    let result;
    try {
      result = step(action);
    } catch (error) {
      const names = missingTables(error);
      if (!names) throw error;
      return void sendAfter(names, action);
    }
    saved = result.saved;
    host.played ||= action.type !== "open" && action.type !== "wake";
    tabStorage.write(key, { version: VERSION, played: host.played, saved });
    clearTimeout(wake);
    if (result.wake !== null) wake = setTimeout(send, result.wake - Date.now(), { type: "wake" });
    Object.assign(host, { live: true, view: result.view });
    onChange();
    onEffects(result.effects);
  }

  /** A step takes a slow phone a whole frame, and the page would not show its view yet. */
  function sendAfterHeadStart(action) {
    const actions = [action];
    waiting = actions;
    const unsubscribe = tapped.subscribe(() => {
      if (tapped.get().length) return;
      unsubscribe();
      if (waiting !== actions) return;
      waiting = null;
      actions.forEach(send);
    });
  }

  async function sendAfter(names, action) {
    const actions = [action];
    waiting = actions;
    const isLoaded = await loadTables(names).catch(() => null);
    if (waiting !== actions) return;
    waiting = null;
    if (isLoaded) return actions.forEach(send);
    lacking = names;
    Object.assign(host, { live: false, failed: true });
    onChange();
  }

  const reopen = () => document.hidden || (host.live && send({ type: "open" }));

  async function start() {
    running = true;
    host.failed = false;
    document.addEventListener("visibilitychange", reopen);
    onChange();
    const loading = Promise.all([loadRules(game.rules), loadTables(lacking.splice(0))]);
    [call] = await loading.catch(() => [null]);
    if (!running) return;
    host.failed = call === null;
    if (host.failed) onChange();
    else send({ type: "open" });
  }

  function stop() {
    running = host.live = false;
    waiting = null;
    clearTimeout(wake);
    document.removeEventListener("visibilitychange", reopen);
  }

  function restore() {
    const stored = tabStorage.read(key);
    if (stored?.version !== VERSION) return;
    saved = stored.saved;
    host.played = stored.played;
  }

  function discard() {
    stop();
    saved = null;
    Object.assign(host, { played: false, failed: false, view: null });
    tabStorage.write(key, null);
  }

  return Object.assign(host, { send, start, stop, restore, discard });
}
