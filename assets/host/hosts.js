// Decides whether the server or the device hosts a game, and hands over between rounds.
import { settings } from "../settings.js";
import { createStore } from "../store.js";
import { failingFor } from "./connection.js";
import { createDeviceHost } from "./device.js";
import { createServerHost, PATIENCE_MS } from "./server.js";

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `game` is what `game_host` in bridge/game.py describes. Without `emit` there is no server. */
export function createHosts({ game, emit, onEffects }) {
  const { blank, dealing, foresee = (view) => view, carry = () => null } = game;
  const store = createStore({
    view: foresee(blank, [], false),
    pending: [],
    status: "opening",
    on_device: false,
    left_behind: false,
  });
  const device = game.rules && createDeviceHost({ game, onChange, onEffects });
  const server =
    emit &&
    createServerHost({
      game,
      emit,
      onChange,
      onEffects: (effects) => onDevice || onEffects(effects),
    });
  let onDevice = false;
  let overdue = false;
  let deadline = null;
  // A deal that was asked for while no host could answer.
  let owed = null;

  const host = () => (onDevice ? device : server);

  function status() {
    if (onDevice) return device.failed ? "failed" : device.live ? "live" : "opening";
    if (server.live) return "live";
    if (overdue) return device ? "stranded" : "unreachable";
    return server.view ? "waiting" : "opening";
  }

  function watchServer(silent) {
    if (server.live) {
      clearTimeout(deadline);
      deadline = null;
      overdue = false;
      if (onDevice && !(device.played && !device.failed)) leaveDevice();
    } else if (silent) {
      overdue = true;
    } else if (deadline === null) {
      const waited = server.view ? 0 : failingFor();
      deadline = setTimeout(onChange, PATIENCE_MS - waited, true);
    }
    if (!overdue || !device || onDevice) return;
    server.recall();
    // With no round of the server's to wait for, or a new one asked for, the device steps in.
    if (owed) playOnDevice();
    else if (!server.view) moveToDevice();
  }

  function onChange(silent) {
    if (server) watchServer(silent);
    if (owed && host().live) {
      const deal = owed;
      owed = null;
      send(deal);
    }
    const { view, live, pending = [], kept = [] } = host();
    store.set({
      view: foresee(view ?? blank, [...pending, ...kept], live),
      pending,
      status: status(),
      on_device: onDevice && Boolean(server),
      left_behind:
        onDevice && Boolean(server?.live && server.view && game.isUnderWay?.(server.view)),
    });
  }

  function moveToDevice() {
    onDevice = true;
    device.start();
  }

  function leaveDevice() {
    onDevice = false;
    device.discard();
  }

  /** A restart on another host is a restart on the same board, which that host may not have. */
  function restartOn(to, from) {
    const board = from.view && carry(from.view);
    return board && !isSame(board, to.view && carry(to.view)) ? board : null;
  }

  function playOnDevice() {
    if (!owed || owed.type === "restart") owed = restartOn(device, server) ?? owed;
    device.played = true;
    moveToDevice();
  }

  function goBack() {
    leaveDevice();
    onChange();
  }

  /** Each action goes with the round and the setting that it was made under. */
  function send(action) {
    host().send({ round: store.get().view.round, relaxed: settings.get().relaxed, ...action });
  }

  function deal(action) {
    owed = action;
    if (onDevice && server?.live) {
      if (action.type === "restart") owed = restartOn(server, device) ?? action;
      leaveDevice();
    }
    onChange();
  }

  function act(action) {
    // Asked twice before one answer, it was meant once.
    const last = host().pending?.at(-1);
    if (last && isSame({ ...last, ...action }, last)) return;
    if (dealing.includes(action.type)) deal(action);
    else if (host().live) send(action);
    else host().keep?.(action);
  }

  async function retry() {
    await device.start();
    // Browsers remember a failed import, and a new release may have replaced the file.
    const reachable = () => fetch(location.href, { method: "HEAD" }).catch(() => null);
    if (device.failed && (await reachable())?.ok) location.reload();
  }

  function start() {
    device?.restore();
    if (device && (!server || device.played)) moveToDevice();
    const stopServer = server?.start();
    onChange();
    return () => {
      stopServer?.();
      device?.stop();
      clearTimeout(deadline);
      deadline = null;
    };
  }

  return { store, start, act, retry, playOnDevice, goBack, receive: server?.receive };
}
