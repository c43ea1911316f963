// What the page knows about Reflex's socket. bridge/runtime.py has Reflex hand it over.
import { tabStorage } from "../storage.js";
import { createStore } from "../store.js";

const TOKEN_KEY = "matchflip.token";
const HANDSHAKE_MS = 5000;
const ASKING_MS = 1000;

/** Whether the socket is connected. */
export const connected = createStore(false);
export const useConnected = connected.use;

/** Whether events can be sent, which for a page's first socket is a round trip sooner. */
export const sendable = createStore(false);

/** Whether the server answers requests, but no socket gets through, as in some schools. */
const blocked = createStore(false);
export const useBlocked = blocked.use;

let socket = null;
let asking;
let failingSince = null;
let sameTab = null;
const cameWithToken = Boolean(globalThis.sessionStorage?.getItem("token"));

export function watchSocket(reflexSocket) {
  socket = reflexSocket;
  socket.io.timeout(HANDSHAKE_MS);
  socket.on("connect", () => {
    failingSince = null;
    clearTimeout(asking);
    blocked.set(false);
    connected.set(true);
    sendable.set(true);
  });
  socket.on("disconnect", () => {
    connected.set(false);
    sendable.set(false);
    askServer();
  });
  askServer();
  // Reflex asks to connect as soon as this returns, or else once the transport is open.
  queueMicrotask(sendAhead);
  socket.io.once("open", () => queueMicrotask(sendAhead));
  socket.on("connect_error", () => {
    socket.connected = false;
    sendable.set(false);
    failingSince ??= performance.now();
    // Socket.IO leaves a timed-out attempt open, and browsers make every later one wait for it.
    if (socket.io.engine.readyState !== "open") socket.io.engine.transport.close();
  });
}

/** The server reads packets in order, so events may follow the request to connect at once. */
function sendAhead() {
  if (failingSince !== null || socket.io.engine?.readyState !== "open") return;
  socket.connected = true;
  sendable.set(true);
}

/** Asks until a socket connects. A server that has just come back gets the time for a handshake. */
function askServer(answers = 0) {
  clearTimeout(asking);
  asking = setTimeout(async () => {
    const options = { cache: "no-store", signal: AbortSignal.timeout(HANDSHAKE_MS) };
    const reply = await fetch(onServer("/ping?sockets"), options)
      .then((response) => response.json())
      .catch(() => null);
    if (connected.get()) return;
    blocked.set(reply === "pong" && answers * ASKING_MS >= HANDSHAKE_MS);
    askServer(reply === "pong" ? answers + 1 : 0);
  }, blocked.get() ? 10 * ASKING_MS : ASKING_MS);
}

/** A path on the server, which for an exported frontend is not at the page's own origin. */
export function onServer(path) {
  const server = new URL(socket?.io.uri.replace(/^ws/, "http") ?? location.href);
  return server.origin === location.origin ? path : server.origin + path;
}

/** For how many ms attempts to connect have been failing. */
export function failingFor() {
  return failingSince === null ? 0 : performance.now() - failingSince;
}

/** Gives up on a socket that looks open but carries nothing. Reflex then makes a new one. */
export function reconnect() {
  if (socket?.io.engine?.readyState === "open") socket.io.engine.transport.close();
  // A deliberate close, as before a navigation that was then cancelled, is not retried by Reflex.
  if (socket && !socket.active) socket.reconnect();
}

/**
 * The token that this tab's rounds are stored under, in case Reflex gives it another.
 * `moved` is false in what may be a duplicated tab, whose original still plays them.
 */
export function formerTab() {
  const former = tabStorage.read(TOKEN_KEY)?.token;
  if (!former) return undefined;
  sameTab ??= performance.getEntriesByType("navigation")[0]?.type === "reload";
  return { token: former, moved: sameTab };
}

/** Whether the server can have no round of this tab's. */
export const isNewTab = () => !cameWithToken && !formerTab();

/** The server has answered, so it has this tab's rounds under the present token. */
export function settleTab() {
  sameTab = true;
  tabStorage.write(TOKEN_KEY, { version: 1, token: sessionStorage.getItem("token") });
}
