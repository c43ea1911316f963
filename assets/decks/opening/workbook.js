import { strFromU8, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { Unreadable } from "./answer.js";
import { MOST_COLUMNS, MOST_ROWS } from "./limits.js";
import { normalised } from "./normalised.js";

// The reader fills in every cell up to the farthest, however few are written.
const MOST_CELLS = 20_000_000;

function cellsSpanned(xml) {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of xml.matchAll(/ r=["']([A-Z]+)(\d+)["']/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
  }
  return rows * columns;
}

/** A value as a spreadsheet shows it with no format of its own. */
function shown(value) {
  if (value instanceof Date) {
    const [day, time] = value.toISOString().split("T");
    const clock = time.slice(0, 8).replace(/:00$/, "");
    // A time of day alone falls on the day that spreadsheets count from.
    if (day < "1900") return clock;
    return clock === "00:00" ? day : `${day} ${clock}`;
  }
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean" ? String(value).toUpperCase() : normalised(value ?? "");
}

export async function openWorkbook(archive) {
  const parts = archive.read((name) => /\.(xml|rels)$/.test(name));
  for (const [name, bytes] of Object.entries(parts)) {
    if (name.includes("sheet") && cellsSpanned(strFromU8(bytes)) > MOST_CELLS) {
      throw new Unreadable("sheet_large");
    }
  }
  // Handed over already unpacked, so that the reader starts no workers of its own.
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }));
  return {
    sheets: sheets.map(({ sheet, data }) => ({
      name: normalised(sheet),
      rows: data.slice(0, MOST_ROWS).map((row) => row.slice(0, MOST_COLUMNS).map(shown)),
    })),
    isCut: sheets.some(({ data }) => data.length > MOST_ROWS),
  };
}
