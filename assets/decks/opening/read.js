// Takes a source through the rules a slice at a time, and gathers what they make of it.
import { loadRules } from "../../engine/engine.js";
import { message } from "../../messages/message.js";
import { asPicture, asSound } from "../media_files.js";
import { Refusal } from "../refusal.js";
import { cut, normalised } from "./normalised.js";
import { startOf, tablesOf } from "./tables.js";

// A slice is sized to leave time for frames on a slow phone.
const SLICE_CHARACTERS = 12_000;
const ROW_CHARACTERS = 50;
const CARDS_A_SLICE = 20;
const OPENERS = { picture: asPicture, sound: asSound };
const MISSING = message("import.skipped.no_media");

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export async function loadReader() {
  const call = await loadRules("decks.lists.reading").catch(() => {
    throw new Refusal(message("import.offline"));
  });
  // The first call compiles the rules, which is work enough for one frame.
  await nextTask();
  call("limits");
  return call;
}

/** Each slice's entries, with how many rows it had. */
function* tableSlices({ rows }, plan, call, longest) {
  // Still too long for the rules, even if it is all emoji.
  const bounded = (cell) => cut(cell, 2 * longest + 2);
  for (let offset = 0; offset < rows.length; ) {
    const slice = [];
    for (let room = SLICE_CHARACTERS; room > 0 && offset + slice.length < rows.length; ) {
      slice.push(rows[offset + slice.length].map(bounded));
      room -= ROW_CHARACTERS + slice.at(-1).join().length;
    }
    yield [call("read_rows", slice, offset, plan), slice.length];
    offset += slice.length;
  }
}

function* itemSlices(rule, items, call) {
  for (let offset = 0; offset < items.length; offset += CARDS_A_SLICE) {
    const slice = items.slice(offset, offset + CARDS_A_SLICE);
    yield [call(rule, slice, offset), slice.length];
  }
}

/** How a source will be read: its `slices`, their `size` in rows, and what its owner can choose. */
async function readingOf(source, chosen, call) {
  const items = source.cards ?? source.photos?.map(({ name }) => normalised(name));
  if (items) {
    const slices = itemSlices(source.cards ? "read_h5p_cards" : "read_photos", items, call);
    const titles = [source.title ?? ""];
    return { slices, size: items.length, titles, choices: [], doubts: [], isUnnumbered: true };
  }
  const { tables, name = "", choices, doubts, ...rest } = tablesOf(source, chosen, call);
  await nextTask();
  const sizes = tables.map(({ rows }) => rows.length);
  // Of several types of note, the choices are those of the commonest.
  const main = tables[sizes.indexOf(Math.max(...sizes))] ?? { rows: [], traits: {} };
  const planFor = (table, picks) => call("plan_of", startOf(table.rows), table.traits, picks);
  const planned = planFor(main, chosen);
  const { cell } = call("limits");
  function* slices() {
    for (const table of tables) {
      yield* tableSlices(table, (table === main ? planned : planFor(table, {})).plan, call, cell);
    }
  }
  return {
    isUnnumbered: Boolean(source.tables),
    ...rest,
    slices: slices(),
    size: sizes.reduce((sum, size) => sum + size, 0),
    titles: [name, source.file ? "" : planned.title],
    choices: [...choices, ...planned.choices],
    doubts: [...doubts, ...planned.doubts],
  };
}

/** Only a source's own files are ever opened, so a web address in it is just a missing file. */
function fileIn({ photos, files = {} }, name) {
  if (photos) return photos[name];
  const unescaped = new URLSearchParams(`=${name.replace(/[+&]/g, encodeURIComponent)}`).get("");
  const found = [name, unescaped].find((one) => Object.hasOwn(files, one));
  return found && new Blob([files[found]]);
}

/** `{id, blob}`, or `{reason}`. Each is opened once, however often its source is read. */
async function mediumOf(source, part, name) {
  source.media ??= new Map();
  const key = `${part} ${name}`;
  if (!source.media.has(key)) {
    const file = fileIn(source, name);
    const refused = (error) => ({ reason: error.say ?? message("import.file.damaged") });
    source.media.set(key, file ? await OPENERS[part](file).catch(refused) : { reason: MISSING });
  }
  return source.media.get(key);
}

/** The entries with their media opened. `onEntry` is told of each that had any. */
async function withMedia(entries, source, call, onEntry) {
  const opened = { picture: new Map(), sound: new Map() };
  for (const [at, { sides = [] }] of entries.entries()) {
    for (const [part, names] of Object.entries(opened)) {
      for (const name of sides.map((side) => side[part]).filter(Boolean)) {
        const { id, reason } = await mediumOf(source, part, name);
        names.set(name, id ?? reason);
        onEntry(at / entries.length, reason && name);
      }
    }
  }
  if (!opened.picture.size && !opened.sound.size) return entries;
  const [picture, sound] = Object.values(opened).map(Object.fromEntries);
  return call("with_media", entries, { picture, sound });
}

const wordsOf = ({ text, description }) => text ?? description ?? "";

function mediaFor(pairs, source) {
  const blobs = new Map([...(source.media?.values() ?? [])].map(({ id, blob }) => [id, blob]));
  const ids = pairs.flatMap(({ sides }) => sides.flatMap(({ picture, sound }) => [picture, sound]));
  return new Map(ids.filter(Boolean).map((id) => [id, blobs.get(id)]));
}

/**
 * Resolves to the source's `draft`, the rows `skipped`, the `choices` made and the `doubts` left.
 * `onProgress` gets a share of 1, and `signal` ends the reading.
 */
export async function readSource(source, chosen, { signal, onProgress }) {
  const call = await loadReader();
  await nextTask();
  const { most } = call("limits");
  const reading = await readingOf(source, chosen, call);
  const [pairs, skipped, keys, lost] = [[], [], new Set(), new Set()];
  let [done, repeats, isOver] = [0, 0, false];
  function report(rows) {
    signal.throwIfAborted();
    onProgress(Math.max(rows / reading.size, pairs.length / most));
  }
  await nextTask();
  for (const [slice, rows] of reading.slices) {
    const entries = await withMedia(slice, source, call, (share, missing) => {
      if (missing) lost.add(missing);
      report(done + share * rows);
    });
    for (const { row: number, sides, key, text, reason } of entries) {
      const row = reading.isUnnumbered ? 0 : number;
      if (reason) {
        skipped.push({ row, text, reason });
      } else if (keys.has(key)) {
        repeats += 1;
        const words = [...new Set(sides.map(wordsOf))].join(" · ");
        skipped.push({ row, text: words, reason: message("import.skipped.repeat") });
      } else {
        isOver = pairs.length === most;
        if (isOver) break;
        keys.add(key);
        pairs.push({ sides });
      }
    }
    if (isOver) break;
    done += rows;
    report(done);
    await nextTask();
  }
  signal.throwIfAborted();
  const firstWords = source.photos ? [] : pairs.slice(0, 3).map(({ sides }) => wordsOf(sides[0]));
  const name = call("name_of", reading.titles, source.file ?? "", firstWords);
  const hasParts = reading.choices.some((choice) => choice.name === "deck");
  const notes = [
    isOver && message(`import.over.${hasParts ? "parts" : "list"}`, { most }),
    !isOver && (source.isCut || reading.isCut) && message("import.cut"),
  ];
  return {
    draft: { name, pairs, media: mediaFor(pairs, source) },
    skipped,
    repeats,
    lost: source.photos ? 0 : lost.size,
    choices: reading.choices,
    doubts: [...notes.filter(Boolean), ...reading.doubts],
  };
}
