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

/** The tables that an error of the rules asks for (rules/boards/tables.py), if it asks for any. */
export function missingTables(error) {
  return /^MissingTablesError: (.+)/m.exec(error.message)?.[1].split(" ");
}

/** Once they are in, the call that asked for them can be made again. */
export async function loadTables(names) {
  // It came with the rules that ask for tables, so that `/` need not download it.
  const { default: tables } = await import("$/rules/tables.js");
  async function load(name) {
    const [interpreter, { default: text }] = await Promise.all([starting, tables[name]()]);
    interpreter.call("boards.tables.add", [name, text]);
  }
  return Promise.all(names.map(load));
}

/** Makes a `call` of the rules that may read a theme, fetching whatever tables that takes. */
export async function withTables(call) {
  try {
    return call();
  } catch (error) {
    const names = missingTables(error);
    if (!names) throw error;
    await loadTables(names);
    return withTables(call);
  }
}

/** A fresh secret for the rules to deal from. */
export function newSeed() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
