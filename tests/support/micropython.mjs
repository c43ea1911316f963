// Answers one call of the rules for each line of standard input, through the browser's own loader.
import { createInterface } from "node:readline";
import { createInterpreter } from "../../assets/engine/interpreter.js";

const { loadMicroPython } = await import(process.argv[2]);
const interpreter = createInterpreter(await loadMicroPython());

for await (const line of createInterface({ input: process.stdin })) {
  const { sources, path, args } = JSON.parse(line);
  try {
    interpreter.install(sources);
    console.log(JSON.stringify({ value: interpreter.call(path, args) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
