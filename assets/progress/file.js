// Progress as a file. This turns bytes into data; the rules check what the data says.
import { message } from "../messages/message.js";
import { parse } from "./parse.js";

export const FILE_NAME = "match-flip-progress.json";
const LARGEST_BYTES = 1024 * 1024;

/** Its `reason` tells the player what is wrong with a file. */
export class FileProblem extends Error {
  constructor(reason) {
    super(reason.id);
    this.reason = reason;
  }
}

export function download(progress) {
  // Pure ASCII survives an editor that re-saves it in any 8-bit encoding.
  const text = JSON.stringify(progress, null, 2).replace(
    /[\u007f-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
  link.download = FILE_NAME;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The file's JSON. `decoder` is the library that turns its bytes into text. */
export async function readFile(file, decoder) {
  if (file.size > LARGEST_BYTES) throw new FileProblem(message("file.large"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const from = decoder.detect(bytes, ["UTF16", "ASCII", "UTF8"]);
  if (file.size && !from) throw new FileProblem(message("file.not_text"));
  const text = decoder.convert(bytes, { from, to: "UNICODE", type: "string" });
  // Editors add byte order marks, some of them twice, and old ones an end-of-file mark.
  const json = text.replaceAll("\u001a", "").trim();
  if (!json) throw new FileProblem(message("file.empty"));
  if (json.startsWith("{\\rtf")) throw new FileProblem(message("file.rich_text"));
  try {
    return parse(json);
  } catch (error) {
    if (!json.includes("matchflip-progress")) throw new FileProblem(message("file.not_json"));
    // Only some browsers say where.
    const [, line] = error.message.match(/line (\d+)/) ?? [];
    throw new FileProblem(line ? message("file.broken_at", { line }) : message("file.broken"));
  }
}
