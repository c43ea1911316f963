// Files become sources: a text, sheets, tables of notes, cards, photos or a whole draft.
import { message } from "../../messages/message.js";
import { signatureOf } from "../media_files.js";
import { Refusal } from "../refusal.js";
import ArchiveWorker from "./archive_worker.js?worker";
import { MEGABYTE, MOST_FILE_MB, MOST_TEXT_BYTES, MOST_UNPACKED_MB } from "./limits.js";
import { normalised } from "./normalised.js";
import TextWorker from "./text_worker.js?worker";

const PICTURE =
  /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0|.{4}ftyp(hei|hev|mif1|avif))/s;
const ARCHIVE = /^PK[^ -~]{2}/;
// By how a file starts, or how its name ends.
const NOT_READ = [
  ["pdf", /^%PDF/, /\.pdf$/i],
  ["old_sheet", /^\xd0\xcf/, /\.ods$/i],
  ["document", /^\{\\rtf/, /\.(docx?|odt|pages|rtf)$/i],
  ["numbers", null, /\.numbers$/i],
  ["unknown", /^(<!doctype|<html|<\?xml|<svg)/i, /\.(html?|svg|xml|json|js)$/i],
];
const PACKED = /\.(apkg|colpkg|h5p|matchflip|xlsx|zip)$/i;

function refusal(problem) {
  if (problem === "offline") return new Refusal(message("import.offline"));
  const most = problem === "large" ? MOST_FILE_MB : MOST_UNPACKED_MB;
  return new Refusal(message(`import.file.${problem}`, { most }));
}

let earlyWorker = null;

/** The detector of encodings takes longer to start than a list takes to read. */
export function startTextWorker() {
  earlyWorker ??= new TextWorker({ name: "early" });
  earlyWorker.onerror = (event) => {
    event.preventDefault();
    earlyWorker = null;
  };
}

function textWorker() {
  const worker = earlyWorker ?? new TextWorker();
  earlyWorker = null;
  return worker;
}

/** Opening may take any time and memory, so it is done where `signal` can end it. */
function inWorker(start, file, signal) {
  signal.throwIfAborted();
  const worker = start();
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }) =>
      data.problem ? reject(refusal(data.problem)) : resolve(data.opened);
    worker.onerror = (event) => {
      event.preventDefault();
      // A worker that could not be downloaded has nothing to say.
      reject(refusal(event.message ? "damaged" : "offline"));
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

async function openList(file, signal) {
  if (file.size > MOST_FILE_MB * MEGABYTE) throw refusal("large");
  if (!file.size) throw refusal("empty");
  const signature = await signatureOf(file);
  const [unread] =
    NOT_READ.findLast(([, , name]) => name.test(file.name)) ??
    NOT_READ.find(([, start]) => start?.test(signature)) ??
    [];
  if (unread) throw refusal(unread);
  if (!ARCHIVE.test(signature)) {
    if (PACKED.test(file.name)) throw refusal("damaged");
    const isTableFile = /\.(csv|tsv)$/i.test(file.name);
    return { ...(await inWorker(textWorker, file, signal)), isTableFile };
  }
  const opened = await inWorker(() => new ArchiveWorker(), file, signal);
  if (!opened.isDeckFile) return opened;
  const { readDeckFile } = await import("../deck_file.js");
  return { draft: await readDeckFile(opened.files) };
}

const isPicture = async (file) => PICTURE.test(await signatureOf(file));

/** The source in one file of any kind, or in several photos. */
export async function openFiles(files, signal) {
  if ((await Promise.all(files.map(isPicture))).includes(true)) return { photos: files };
  if (files.length > 1) throw refusal("several");
  return { ...(await openList(files[0], signal)), file: normalised(files[0].name) };
}

export const pastedSource = (text) => ({
  text: normalised(text.slice(0, MOST_TEXT_BYTES)),
  isCut: text.length > MOST_TEXT_BYTES,
});
