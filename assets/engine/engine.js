// The rules in the browser. Nothing is downloaded until it is first asked for.
import wasmUrl from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import modules from "$/rules/index.js";
import { createInterpreter } from "./interpreter.js";
import { sources } from "./sources.js";

let starting = null;

async function start() {
  const [{ loadMicroPython }, response] = await Promise.all([
    import("@micropython/micropython-webassembly-pyscript/micropython.mjs"),
    fetch(wasmUrl),
  ]);
  if (!response.ok) throw new Error(`The engine's download gave status ${response.status}`);
  // Handed over as a blob, it starts whatever media type the file server gave it.
  const wasm = new Blob([await response.arrayBuffer()], { type: "application/wasm" });
  const url = URL.createObjectURL(wasm);
  try {
    return createInterpreter(await loadMicroPython({ url }));
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Loads a module of the rules. Resolves to `call(functionName, ...args)`, which is synchronous. */
export async function loadRules(module) {
  starting ??= start().catch((error) => {
    starting = null;
    throw error;
  });
  const [interpreter] = await Promise.all([starting, modules[module]()]);
  interpreter.install(sources);
  return (name, ...args) => interpreter.call(`${module}.${name}`, args);
}

/** A fresh secret for the rules to deal from. */
export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
