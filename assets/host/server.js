// A game as the server hosts it: sends actions, and notices when they go unanswered.
import { wallClock } from "../daily/clock.js";
import { connected, formerTab, reconnect, settleTab } from "./connection.js";

export const PATIENCE_MS = 3000;
const WAKE_GRACE_MS = 700;
const LONGEST_PATIENCE_MS = 12000;

// A reloaded page finds its last life's answer in the State, and must not take it for its own.
let serial = Math.floor(Math.random() * 1e6);

/** `live` is true from the answer to "open" until the socket drops or falls silent. */
export function createServerHost({ emit, onChange, onEffects }) {
  const host = { live: false, view: null, pending: [], send, receive, start };
  let lastAnswer = null;
  let patience = PATIENCE_MS;
  let silence;
  let wake;

  function send(action) {
    const numbered = { ...action, serial: ++serial };
    if (!host.pending.length) listen();
    host.pending = [...host.pending, numbered];
    emit(numbered);
    onChange();
  }

  function listen() {
    clearTimeout(silence);
    silence = setTimeout(() => {
      // A network that is only slow gets longer each time, or it would never finish connecting.
      patience = Math.min(2 * patience, LONGEST_PATIENCE_MS);
      drop(true);
      reconnect();
    }, patience);
  }

  function drop(silent) {
    clearTimeout(wake);
    Object.assign(host, { live: false, pending: [] });
    listen();
    onChange(silent);
  }

  function open() {
    if (connected.get()) send({ type: "open", former: formerTab(), local: wallClock() });
  }

  function receive(view, answer) {
    const answered = host.pending.findIndex((action) => action.serial === answer.heard) + 1;
    if (!host.live && !answered) return;
    if (!host.live) settleTab();
    Object.assign(host, { live: true, view, pending: host.pending.slice(answered) });
    patience = PATIENCE_MS;
    if (!host.pending.length) clearTimeout(silence);
    else if (answered) listen();
    onChange();
    if (answer === lastAnswer) return;
    lastAnswer = answer;
    // If the server's own wake-up never arrives, asking for it either mends or reveals that.
    clearTimeout(wake);
    if (answer.wake !== null) {
      wake = setTimeout(() => send({ type: "wake" }), answer.wake + WAKE_GRACE_MS);
    }
    onEffects(answer.effects);
  }

  function start() {
    const unsubscribe = connected.subscribe(() => (connected.get() ? open() : drop(false)));
    // A sleeping device stops its clocks, and often loses its socket without being told.
    const reopen = () => document.hidden || open();
    document.addEventListener("visibilitychange", reopen);
    open();
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", reopen);
      clearTimeout(silence);
      clearTimeout(wake);
      Object.assign(host, { live: false, pending: [] });
    };
  }

  return host;
}
