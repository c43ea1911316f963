// A game as the server hosts it: sends actions, and notices when they go unanswered.
import { wallClock } from "../clocks.js";
import { tabStorage } from "../storage.js";
import { formerTab, isNewTab, reconnect, sendable, settleTab } from "./connection.js";

export const PATIENCE_MS = 3000;
const WAKE_GRACE_MS = 700;
const LONGEST_PATIENCE_MS = 12000;
const VERSION = 1;

// A reloaded page finds its last life's answer in the State, and must not take it for its own.
let serial = Math.floor(Math.random() * 1e6);

/**
 * `live` is true from the answer to "open" until the socket drops or falls silent. `pending`
 * actions are on their way, and `kept` ones wait for it to be live again. A game that `startsBlank`
 * needs no answer in a new tab, and is live while its `view` is still null.
 */
export function createServerHost({ game, emit, onChange, onEffects }) {
  const { lasting, gather = (view) => view } = game;
  const key = `matchflip.waiting.${game.name}`;
  const host = { live: false, view: null, pending: [], kept: [] };
  let knowsView = Boolean(game.startsBlank) && isNewTab();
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

  const lasts = (action) => lasting.includes(action.type);

  function keep(action) {
    if (!lasts(action)) return;
    host.kept = [...host.kept.filter(({ type }) => type !== action.type), action];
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
    knowsView = false;
    const kept = [...host.pending.filter(lasts), ...host.kept];
    Object.assign(host, { live: false, pending: [], kept });
    listen();
    onChange(silent);
  }

  function open() {
    if (!sendable.get()) return;
    host.live ||= knowsView;
    knowsView = false;
    send({ type: "open", former: formerTab(), local: wallClock() });
  }

  function receive(published, answer) {
    const answered = host.pending.findIndex((action) => action.serial === answer.heard) + 1;
    const isOpen = host.live && host.view;
    if (!isOpen && !answered) return;
    const view = gather(published, host.view);
    host.pending = host.pending.slice(answered);
    // The page was too busy to see an earlier answer. Opening brings the whole view.
    if (!view) return open();
    if (!isOpen) settleTab();
    Object.assign(host, { live: true, view });
    patience = PATIENCE_MS;
    if (!host.pending.length) clearTimeout(silence);
    else if (answered) listen();
    for (const action of host.kept.splice(0)) send(action);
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

  /** Notes a round that is under way, for a reload that finds the server down. */
  function remember() {
    if (!game.name || !host.view) return;
    tabStorage.write(
      key,
      game.isUnderWay?.(host.view) ? { version: VERSION, view: host.view } : null,
    );
  }

  function recall() {
    const noted = host.view ? null : tabStorage.read(key);
    if (noted?.version === VERSION) host.view = { ...game.blank, ...noted.view };
  }

  function start() {
    const unsubscribe = sendable.subscribe(() => (sendable.get() ? open() : drop(false)));
    // A sleeping device stops its clocks, and often loses its socket without being told.
    const reopen = () => (document.hidden ? remember() : open());
    document.addEventListener("visibilitychange", reopen);
    addEventListener("pagehide", remember);
    open();
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", reopen);
      removeEventListener("pagehide", remember);
      remember();
      clearTimeout(silence);
      clearTimeout(wake);
      Object.assign(host, { live: false, pending: [] });
    };
  }

  return Object.assign(host, { send, keep, receive, recall, start });
}
