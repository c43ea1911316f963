// Decides whether the server or the device hosts a game, and hands over between rounds.
import { settings } from "../settings.js";
import { createStore } from "../store.js";
import { failingFor } from "./connection.js";
import { createDeviceHost } from "./device.js";
import { createServerHost, PATIENCE_MS } from "./server.js";

export function createHosts({ game, blank, foresee, dealing, emit, onEffects }) {
  const store = createStore({
    view: foresee(blank, [], false),
    pending: [],
    status: "opening",
    on_device: false,
  });
  const device = game && createDeviceHost({ game, onChange, onEffects });
  const server =
    emit &&
    createServerHost({ emit, onChange, onEffects: (effects) => onDevice || onEffects(effects) });
  let onDevice = false;
  let overdue = false;
  let deadline = null;
  // A deal that was asked for while no host could answer.
  let owed = null;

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
    // With no round of the server's on show, there is nothing to wait for.
    if (overdue && !server.view && device && !onDevice) moveToDevice();
  }

  function onChange(silent) {
    if (server) watchServer(silent);
    const { view, live, pending = [] } = onDevice ? device : server;
    store.set({
      view: foresee(view ?? blank, pending, live),
      pending,
      status: status(),
      on_device: onDevice && Boolean(server),
    });
    if (live && owed) act(owed);
  }

  function moveToDevice() {
    onDevice = true;
    device.start();
  }

  function leaveDevice() {
    onDevice = false;
    device.discard();
  }

  function playOnDevice() {
    device.played = true;
    moveToDevice();
  }

  /** Sends an action to the host, with the round and the setting that it was made under. */
  function act(action) {
    const deals = dealing.includes(action.type);
    if (deals && onDevice && server?.live) leaveDevice();
    const host = onDevice ? device : server;
    if (deals) owed = host.live ? null : action;
    if (host.live) {
      host.send({ round: store.get().view.round, relaxed: settings.get().relaxed, ...action });
    } else if (deals && status() === "stranded") {
      playOnDevice();
    }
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

  return { store, start, act, retry, playOnDevice, receive: server?.receive };
}
