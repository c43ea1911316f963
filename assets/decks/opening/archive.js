// A ZIP file, known by what it holds and not by its name.
import { strFromU8 } from "fflate";
import { COLLECTIONS, openAnki } from "./anki.js";
import { Unreadable } from "./answer.js";
import { normalised } from "./normalised.js";
import { archiveOf } from "./unpack.js";
import { openWorkbook } from "./workbook.js";

const CONTENT = "content/";

function openH5p(archive) {
  const entries = archive.read((name) => name === "h5p.json" || name.startsWith(CONTENT));
  const tidy = (_, value) => (typeof value === "string" ? normalised(value) : value);
  const parse = (name) => JSON.parse(strFromU8(entries[name]), tidy);
  const { title, mainLibrary } = parse("h5p.json");
  if (mainLibrary !== "H5P.MemoryGame") throw new Unreadable("other_h5p");
  const files = Object.entries(entries).map(([name, bytes]) => [name.slice(CONTENT.length), bytes]);
  return {
    title: typeof title === "string" ? title : "",
    cards: [...(parse(`${CONTENT}content.json`).cards ?? [])],
    files: Object.fromEntries(files),
  };
}

export async function openArchive(file) {
  const archive = archiveOf(new Uint8Array(await file.arrayBuffer()));
  const has = (name) => archive.names.has(name);
  if (has("deck.json")) return { isDeckFile: true, files: archive.read(() => true) };
  if (COLLECTIONS.some(has)) return openAnki(archive);
  if (has("xl/workbook.xml")) return openWorkbook(archive);
  if (has("h5p.json")) return openH5p(archive);
  if (has("word/document.xml")) throw new Unreadable("document");
  if (has("Index/Document.iwa") || has("Index.zip")) throw new Unreadable("numbers");
  throw new Unreadable(has("content.xml") || has("xl/workbook.bin") ? "old_sheet" : "unknown");
}
