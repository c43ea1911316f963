// A source as tables of cells, cut as the rules say.
import Papa from "papaparse";
import { message } from "../../messages/message.js";
import { MOST_COLUMNS, MOST_ROWS } from "./limits.js";
import { cut } from "./normalised.js";

const START_CHARACTERS = 8000;
const START_CELL = 600;
const START_ROWS = 60;
const MOST_ON_ONE_LINE = 500_000;

/** Enough of a table for the rules to judge it by. */
export function startOf(rows, most = START_ROWS) {
  const start = [];
  let room = 3 * START_CHARACTERS;
  for (const row of rows) {
    const cells = row.map((cell) => cut(cell, START_CELL));
    start.push(cells);
    if (cells.some(Boolean)) room -= Math.max(cells.join().length, (3 * START_CHARACTERS) / most);
    if (room <= 0 || start.length > 10 * most) break;
  }
  return start;
}

function parsed(text, delimiter) {
  const options = { delimiter, newline: "\n", preview: MOST_ROWS + 1 };
  const { data, errors } = Papa.parse(text, options);
  if (!errors.length) return { rows: data, doubts: [] };
  // A list that was never quoted may still have quotes. Line by line, none swallows the rest.
  const rows = text.split("\n", MOST_ROWS + 1).map((line) => {
    const one = line.includes('"') && Papa.parse(line, options);
    return one && !one.errors.length ? one.data[0] : line.split(delimiter);
  });
  const isOpen = errors.every(({ code }) => code === "MissingQuotes");
  const row = errors[0].row + 1;
  return { rows, doubts: isOpen ? [message("import.doubt.quote", { row })] : [] };
}

function ofText({ text, isTableFile = false }, chosen, call) {
  const start = cut(text, START_CHARACTERS);
  const layout = call("layout_of", start, isTableFile, chosen);
  const { preamble, card_end: cardEnd, separator, delimiter, traits } = layout;
  // The preamble's lines stay, empty, so that rows keep their numbers.
  let body = text.replace(new RegExp(`^(.*\n?){${preamble}}`), "\n".repeat(preamble));
  if (cardEnd) body = call("as_lines", cut(body, MOST_ON_ONE_LINE), cardEnd, separator);
  const { rows, doubts } = delimiter
    ? parsed(body, delimiter)
    : { rows: body.split("\n", MOST_ROWS + 1).map((line) => [line]), doubts: [] };
  const narrow = (row) => (row.length > MOST_COLUMNS ? row.slice(0, MOST_COLUMNS) : row);
  return {
    tables: [{ rows: rows.slice(0, MOST_ROWS).map(narrow), traits }],
    name: layout.name,
    isCut: rows.length > MOST_ROWS || (cardEnd !== "" && text.length > MOST_ON_ONE_LINE),
    choices: layout.choices,
    doubts: [...layout.doubts, ...doubts],
  };
}

function ofWorkbook({ sheets }, chosen, call) {
  const starts = sheets.map(({ name, rows }) => ({ name, rows: startOf(rows, 12) }));
  const { sheet, choices, doubts } = call("sheet_of", starts, chosen);
  return { tables: [{ rows: sheets[sheet].rows, traits: {} }], choices, doubts };
}

/** The tables with only the chosen sub-deck's rows written. */
function ofSubDeck(found, chosen, call) {
  const column = found.tables[0].traits.deck_column ?? null;
  if (column === null) return found;
  const notes = new Map();
  for (const row of found.tables.flatMap(({ rows }) => rows)) {
    if (row.length > 1) notes.set(row[column] ?? "", (notes.get(row[column] ?? "") ?? 0) + 1);
  }
  const { decks, name, choices } = call("deck_of", [...notes], chosen);
  const wanted = new Set(decks);
  const tables = found.tables.map(({ rows, traits }) => ({
    rows: rows.filter((row) => wanted.has(row[column] ?? "")),
    traits,
  }));
  return {
    ...found,
    tables: tables.filter(({ rows }) => rows.length),
    isUnnumbered: true,
    name: name || found.name,
    choices: [...choices, ...found.choices],
  };
}

export function tablesOf(source, chosen, call) {
  if (source.sheets) return ofWorkbook(source, chosen, call);
  const notes = { tables: source.tables, choices: [], doubts: [] };
  return ofSubDeck(source.tables ? notes : ofText(source, chosen, call), chosen, call);
}
