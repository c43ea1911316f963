// Saving progress to a file and loading it from one, and how that went.
import { message } from "../messages/message.js";
import { createStore } from "../store.js";
import { download, FILE_NAME, FileProblem, readFile } from "./file.js";
import { uniqueName } from "./keys.js";
import { fold, record } from "./progress.js";

const NOTHING = { outcome: "", message: "" };
const OFFLINE = { outcome: "offline", message: message("transfer.offline") };
const SAVED = { outcome: "saved", message: message("transfer.saved", { file: FILE_NAME }) };

const transfer = createStore(NOTHING);
export const useTransfer = transfer.use;

export async function saveProgress() {
  const folded = await fold();
  if (folded) download(folded.progress);
  transfer.set(folded ? SAVED : OFFLINE);
}

async function merge(chosen) {
  // For all its name, it is the small decoder that also knows UTF-16 without a byte order mark.
  const decoder = await import("encoding-japanese").catch(() => null);
  if (!decoder) return OFFLINE;
  const content = await readFile(chosen, decoder.default);
  const folded = await fold();
  if (!folded) return OFFLINE;
  const { problem, progress, changed, wins } = folded.call(
    "preview_file",
    folded.progress,
    content,
  );
  if (problem) throw new FileProblem(problem);
  const file = chosen.name;
  if (!changed) return { outcome: "unchanged", message: message("transfer.unchanged", { file }) };
  await record(`file-${uniqueName()}`, { kind: "file", progress });
  const told = wins
    ? message("transfer.merged", { file, count: wins })
    : message("transfer.merged_no_wins", { file });
  return { outcome: "merged", message: told };
}

function refusal(file, error) {
  const problem = error instanceof FileProblem ? error.reason : message("file.unreadable");
  return { outcome: "refused", message: message("transfer.refused", { file, problem }) };
}

export async function loadProgress({ target: input }) {
  const [chosen] = input.files;
  if (!chosen) return;
  transfer.set(NOTHING);
  const result = await merge(chosen).catch((error) => refusal(chosen.name, error));
  // Or choosing the same file again would not count as a change.
  input.value = "";
  transfer.set(result);
}
