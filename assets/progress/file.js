// Progress as a file. This turns bytes into data; the rules check what the data says.
import { parse } from "./parse.js";

const LARGEST_BYTES = 1024 * 1024;

/** Its message names what is wrong with a file, as a sentence for the player. */
export class FileProblem extends Error {}

export function download(progress) {
  // Pure ASCII survives an editor that re-saves it in any 8-bit encoding.
  const text = JSON.stringify(progress, null, 2).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
  link.download = "match-flip-progress.json";
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function readFile(file) {
  if (file.size > LARGEST_BYTES) throw new FileProblem("It is larger than 1 MB.");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  // Editors add byte order marks, some of them twice, and old ones an end-of-file mark.
  const json = text.replace(/\u001a$/, "").trim();
  if (!json) throw new FileProblem("It is empty.");
  if (json.startsWith("{\\rtf"))
    throw new FileProblem("It was saved as rich text, not plain text.");
  try {
    return parse(json);
  } catch (error) {
    if (!json.includes("matchflip-progress")) {
      throw new FileProblem("It is not Match Flip progress, which is a JSON file.");
    }
    // Only some browsers say where.
    const [line] = error.message.match(/line \d+/) ?? [];
    const where = line ? ` at ${line}` : "";
    throw new FileProblem(`It is cut short or was edited, and is not valid JSON${where}.`);
  }
}

function decode(bytes) {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new FileProblem("It is not text in UTF-8 or UTF-16.");
  }
}

// JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a mark.
function encodingOf([first, second]) {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return "utf-8";
}
