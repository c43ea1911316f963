// Loaded before each file of tests/scripts/: a page to run in, with the real engine.
import { afterEach, jest, mock } from "bun:test";
import { GlobalRegistrator } from "@happy-dom/global-registrator";
import * as micropython from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

const MICROPYTHON = "@micropython/micropython-webassembly-pyscript/micropython";

// Started first, since it would take happy-dom for a browser and try to download itself.
const interpreter = await micropython.loadMicroPython();

// Fake timers replace bun's own, so happy-dom must not put its own in their place.
const { setTimeout, clearTimeout, setInterval, clearInterval, performance, Blob, URL } = globalThis;
GlobalRegistrator.register({ url: "http://localhost/" });
Object.assign(globalThis, { setTimeout, clearTimeout, setInterval, clearInterval, performance });
Object.assign(globalThis, { Blob, URL });

mock.module(`${MICROPYTHON}.wasm?url`, () => ({ default: "data:," }));
mock.module(`${MICROPYTHON}.mjs`, () => ({ loadMicroPython: async () => interpreter }));

await import("$/public/messages/rest.js");
const { cleanup } = await import("@testing-library/react");

afterEach(() => {
  cleanup();
  jest.useRealTimers();
  jest.restoreAllMocks();
  localStorage.clear();
  sessionStorage.clear();
});
