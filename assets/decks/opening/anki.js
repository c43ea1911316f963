// An Anki package, of any of its three generations: a table for each type of note, and the media.
import { strFromU8 } from "fflate";
import initSqlJs from "sql.js";
import wasmUrl from "sql.js/dist/sql-wasm-browser.wasm?url";
import { Unreadable } from "./answer.js";
import { MOST_COLUMNS, MOST_ROWS } from "./limits.js";
import { normalised } from "./normalised.js";

// Newest first. Beside a newer one, the oldest holds only a note that asks for an update.
export const COLLECTIONS = ["collection.anki21b", "collection.anki21", "collection.anki2"];
const NOTES = `
  SELECT CAST(mid AS TEXT), flds, CAST(deck AS TEXT) FROM notes
  LEFT JOIN (SELECT nid, min(iif(odid, odid, did)) AS deck FROM cards GROUP BY nid) ON nid = id
  ORDER BY id LIMIT ${MOST_ROWS + 1}`;
// SQLite reads no table that is sorted by a collation of Anki's own.
const FORGET_COLLATION = `
  PRAGMA writable_schema = on;
  UPDATE sqlite_master SET sql = replace(sql, 'COLLATE unicase', '');
  PRAGMA writable_schema = reset`;

async function startSqlite() {
  const response = await fetch(wasmUrl).catch(() => null);
  if (!response?.ok) throw new Unreadable("offline");
  return initSqlJs({ wasmBinary: await response.arrayBuffer() });
}

/** Decks' names and note types' field names, by id. */
function namesIn(query, isNewest) {
  if (isNewest) {
    query(FORGET_COLLATION);
    const fields = {};
    for (const [type, name] of query("SELECT CAST(ntid AS TEXT), name FROM fields ORDER BY ord")) {
      fields[type] = [...(fields[type] ?? []), name];
    }
    const decks = query("SELECT CAST(id AS TEXT), replace(name, char(31), '::') FROM decks");
    return { fields, decks: Object.fromEntries(decks) };
  }
  const [[models, decks]] = query("SELECT models, decks FROM col");
  const each = (json, pick) =>
    Object.fromEntries(Object.entries(JSON.parse(json)).map(([id, one]) => [id, pick(one)]));
  return {
    fields: each(models, ({ flds }) => flds.map(({ name }) => name)),
    decks: each(decks, ({ name }) => name),
  };
}

/** Each field of a protobuf message that holds bytes, as its number and those bytes. */
function* protobufFields(bytes) {
  let at = 0;
  function varint() {
    let value = 0;
    for (let scale = 1; at < bytes.length; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) break;
    }
    return value;
  }
  while (at < bytes.length) {
    const [key, value] = [varint(), varint()];
    if ((key & 7) !== 2) continue;
    yield [key >> 3, bytes.subarray(at, at + value)];
    at += value;
  }
}

function mediaIn(archive, isNewest) {
  const { media: list, ...entries } = archive.read((name) => /^(\d+|media)$/.test(name));
  if (!list?.length) return {};
  const first = (bytes) => [...protobufFields(bytes)].filter(([key]) => key === 1);
  const names = isNewest
    ? first(archive.unzstd(list)).map(([, item]) => strFromU8(first(item)[0][1]))
    : JSON.parse(strFromU8(list));
  const unpack = (bytes) => (isNewest ? archive.unzstd(bytes) : bytes);
  return Object.fromEntries(
    Object.entries(names)
      .filter(([entry]) => entries[entry]?.length)
      .map(([entry, name]) => [normalised(name), unpack(entries[entry])]),
  );
}

export async function openAnki(archive) {
  const collection = COLLECTIONS.find((name) => archive.names.has(name));
  const isNewest = collection === COLLECTIONS[0];
  const packed = archive.read((name) => name === collection)[collection];
  const bytes = isNewest ? archive.unzstd(packed) : packed;
  const files = mediaIn(archive, isNewest);
  const database = new (await startSqlite()).Database(bytes);
  const query = (sql) => database.exec(sql)[0]?.values ?? [];
  const { fields, decks } = namesIn(query, isNewest);
  const notes = query(NOTES);
  const tables = new Map();
  for (const [type, joined, deck] of notes.slice(0, MOST_ROWS)) {
    if (!tables.has(type)) {
      const names = (fields[type] ?? []).slice(0, MOST_COLUMNS).map(normalised);
      const traits = { is_html: true, is_notes: true, names: ["", ...names] };
      tables.set(type, { rows: [], traits: { ...traits, hidden: [0], deck_column: 0 } });
    }
    const cells = [decks[deck] ?? "", ...joined.split("\x1f", MOST_COLUMNS)];
    tables.get(type).rows.push(cells.map(normalised));
  }
  if (!notes.length) throw new Unreadable("no_notes");
  return { tables: [...tables.values()], files, isCut: notes.length > MOST_ROWS };
}
