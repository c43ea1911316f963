// A deck saved to the device: as its own file, or its words as CSV.
import { message } from "../messages/message.js";
import { refuse } from "../page/announcer.js";
import { download } from "../page/download.js";

// What a spreadsheet would take for a formula, and what would be taken for such a cell's escape.
const FORMULA = /^'*[=+\-@]/;

const cellOf = ({ text, emoji, description = "" }) =>
  [emoji, text].filter(Boolean).join(" ") || description;

/** The header keeps a first pair such as "word, meaning" from being taken for one. */
export async function csvOf({ pairs }) {
  const { default: Papa } = await import("papaparse");
  const rows = pairs.map(({ sides }) => sides.map(cellOf)).filter((cells) => cells.some(Boolean));
  const text = Papa.unparse([["Front", "Back"], ...rows], {
    quotes: true,
    escapeFormulae: FORMULA,
  });
  // Excel reads UTF-8 only after a byte order mark.
  return `\ufeff${text}\r\n`;
}

/** `kind` is "matchflip" or "csv". Resolves to whether the file was made, and says so if it was not. */
export async function exportDraft(draft, kind = "matchflip") {
  try {
    const blob =
      kind === "csv"
        ? new Blob([await csvOf(draft)], { type: "text/csv" })
        : await (await import("./deck_file.js")).writeDeckFile(draft);
    download(blob, draft.name, kind);
    return true;
  } catch {
    refuse(message("export.failed"));
    return false;
  }
}
