// Saving progress to a file and loading it from one, and how that went.
import { createStore } from "../store.js";
import { download, FileProblem, readFile } from "./file.js";
import { fold, record } from "./progress.js";
import { uniqueName } from "./shelf.js";

const NOTHING = { outcome: "", file: "", problem: "", wins: 0 };

const transfer = createStore(NOTHING);
export const useTransfer = transfer.use;

export async function saveProgress() {
  const folded = await fold();
  if (folded) download(folded.progress);
  transfer.set({ ...NOTHING, outcome: folded ? "saved" : "offline" });
}

async function merge(file) {
  const content = await readFile(file);
  const folded = await fold();
  if (!folded) return { outcome: "offline" };
  const { problem, progress, changed, wins } = folded.call("check_file", folded.progress, content);
  if (problem) throw new FileProblem(problem);
  if (changed) await record(`file-${uniqueName()}`, { kind: "file", progress });
  return { outcome: changed ? "merged" : "unchanged", wins };
}

export async function loadProgress({ target: input }) {
  const [file] = input.files;
  if (!file) return;
  transfer.set(NOTHING);
  const result = await merge(file).catch((error) => ({
    outcome: "refused",
    problem: error instanceof FileProblem ? error.message : "It could not be read.",
  }));
  // Or choosing the same file again would not count as a change.
  input.value = "";
  transfer.set({ ...NOTHING, file: file.name, ...result });
}
