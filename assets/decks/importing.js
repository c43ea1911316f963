// The import in hand, from a paste, a file or a draft to its preview and the saved deck.
import { message } from "../messages/message.js";
import { focusFirst } from "../page/focus.js";
import { createStore } from "../store.js";
import { exportDraft } from "./export.js";
import { createDeck, importOver, listDecks } from "./library.js";
import { Refusal } from "./refusal.js";

const FIRST_SHOWN = 30;
const MORE_SHOWN = 100;
const TYPING_PAUSE_MS = 500;
// Laying out a longer list in a field would stall a phone.
export const LONGEST_IN_FIELD = 20_000;
const IDLE = { busy: false, percent: 0, problem: "" };
const NO_PREVIEW = {
  open: false,
  of_photos: false,
  editable: false,
  text: "",
  named: false,
  name: "",
  model: "",
  pairs: 0,
  shown: [],
  skipped: 0,
  repeats: 0,
  lost: 0,
  skips: [],
  choices: [],
  doubts: [],
  unsure: false,
};
const UNSAVED = { saving: false, failed: false, namesake: "" };

const work = createStore(IDLE);
const preview = createStore(NO_PREVIEW);
const saving = createStore(UNSAVED);
const change = (store, fields) => store.set({ ...store.get(), ...fields });

export const useImportWork = () => work.use();
export const useImportPreview = () => preview.use();
export const useImportSaving = () => saving.use();
export const useImport = () => preview.use(({ open }) => open);

// What the preview shows: its `source`, what was `chosen`, the `result`, and the `name` as typed.
let held = null;
let running = new AbortController();
let reading = Promise.resolve();
// An edit of the list that waits for a pause in the typing: its text, and its timer.
let unread = null;
const addresses = new Map();

const loaded = (module) =>
  module.catch(() => {
    throw new Refusal(message("import.offline"));
  });

/** Fetches the rules while someone is still reaching for their list. */
export function prepareImport() {
  import("./opening/read.js").then(({ loadReader }) => loadReader()).catch(() => {});
}

/** The same, for a list in a file. */
export function prepareFile() {
  prepareImport();
  import("./opening/open.js").then(({ startTextWorker }) => startTextWorker()).catch(() => {});
}

function addressOf(id) {
  const blob = held.result.draft.media?.get(id);
  if (blob && !addresses.has(id)) addresses.set(id, URL.createObjectURL(blob));
  return addresses.get(id) ?? "";
}

const shownSide = ({ text = "", emoji = "", picture, description = "", sound }) => ({
  text,
  emoji,
  picture: addressOf(picture),
  description,
  sound: Boolean(sound),
});
const firstPairs = (count) =>
  held.result.draft.pairs.slice(0, count).map(({ sides }) => sides.map(shownSide));

export function showMorePairs() {
  change(preview, { shown: firstPairs(preview.get().shown.length + MORE_SHOWN) });
}

export function showMoreSkipped() {
  const count = preview.get().skips.length + MORE_SHOWN;
  change(preview, { skips: held.result.skipped.slice(0, count) });
}

const nameInHand = () => held.name?.trim() || held.result.draft.name;

async function findNamesake() {
  const decks = await listDecks().catch(() => []);
  if (!held) return;
  const fold = (name) => name.trim().toLowerCase();
  const namesakes = decks.filter(({ name }) => fold(name) === fold(nameInHand()));
  const [latest] = namesakes.sort((one, other) => other.updated - one.updated);
  change(saving, { namesake: latest?.id ?? "" });
}

/** A revision is the same import read anew, so it keeps its typed name and its open choices. */
function show(source, chosen, result, isRevision = false) {
  const { draft, skipped = [], repeats = 0, lost = 0, choices = [], doubts = [] } = result;
  const name = isRevision ? held.name : undefined;
  held = { source, chosen, result: { draft, skipped, choices }, name };
  const editable = source.typed?.length <= LONGEST_IN_FIELD;
  preview.set({
    open: true,
    of_photos: Boolean(source.photos),
    editable,
    text: editable ? source.typed : "",
    named: name !== undefined || Boolean(draft.name),
    name: name ?? draft.name ?? "",
    model: draft.model ?? "",
    pairs: draft.pairs.length,
    shown: firstPairs(FIRST_SHOWN),
    skipped: skipped.length,
    skips: skipped.slice(0, FIRST_SHOWN),
    repeats,
    lost,
    choices,
    doubts,
    unsure: doubts.length > 0 || (isRevision && preview.get().unsure),
  });
  saving.set(UNSAVED);
  findNamesake();
}

function stopReading() {
  running.abort();
  clearTimeout(unread?.timer);
  unread = null;
}

/** Ends the reading that is under way, and leaves any preview as it was. */
export function cancelReading() {
  stopReading();
  work.set(IDLE);
  // The fields go back to the choices that the preview was made with.
  if (held) change(preview, { choices: held.result.choices });
}

export function closeImport() {
  held = null;
  cancelReading();
  preview.set(NO_PREVIEW);
  saving.set(UNSAVED);
  for (const address of addresses.values()) URL.revokeObjectURL(address);
  addresses.clear();
}

export function discardImport() {
  closeImport();
  // Not the field for a list, which would raise a phone's keyboard.
  requestAnimationFrame(() => focusFirst("main [type=file]"));
}

/** Shows a draft in the preview, from where it can be saved. */
export function offerDraft(draft) {
  cancelReading();
  show({}, {}, { draft: { ...draft, media: new Map(draft.media ?? []) } });
}

/** Whether `source` is the one in the preview, or an edit of it, or it with more photos. */
const revises = (source) =>
  source === held?.source ||
  ["typed", "photos"].some((kind) => kind in source && kind in (held?.source ?? {}));

/** Previews the source that `open(signal)` resolves to. `file` is named if it is refused. */
function read(open, chosen = {}, file = "") {
  stopReading();
  running = new AbortController();
  reading = readAndShow(open, chosen, file, running.signal);
  return reading;
}

async function readAndShow(open, chosen, file, signal) {
  work.set({ ...IDLE, busy: true });
  function onProgress(share) {
    const percent = Math.floor(100 * share);
    if (percent > work.get().percent) change(work, { percent });
  }
  try {
    const [source, { readSource }] = await Promise.all([
      open(signal),
      loaded(import("./opening/read.js")),
    ]);
    const result = source.draft ? source : await readSource(source, chosen, { signal, onProgress });
    signal.throwIfAborted();
    // With no pair, a preview is only of use if a choice or an edit could bring some.
    const isHopeless = !result.choices?.length || !result.skipped.length;
    if (!result.draft.pairs.length && isHopeless && !revises(source)) {
      const none = "typed" in source ? message("import.no_list") : message("import.no_pairs");
      throw new Refusal(result.skipped?.[0]?.reason ?? none);
    }
    show(source, chosen, result, revises(source));
    work.set(IDLE);
  } catch (error) {
    if (signal.aborted) return;
    const reason = error.say ?? message("import.file.damaged");
    cancelReading();
    change(work, { problem: file ? message("import.refused", { file, reason }) : reason });
  }
}

const loadOpener = () => loaded(import("./opening/open.js"));

const openPasted = async (typed) => ({ ...(await loadOpener()).pastedSource(typed), typed });

export const readPasted = (typed) => read(() => openPasted(typed));

export function readAfterPause(typed) {
  clearTimeout(unread?.timer);
  unread = { typed, timer: setTimeout(readPasted, TYPING_PAUSE_MS, typed) };
}

/** Resolves to whether the preview, with every edit in, is still of the same import. */
async function catchUp() {
  const before = held.source;
  if (unread) readPasted(unread.typed);
  else if (!work.get().busy) return true;
  while (work.get().busy) await reading;
  return revises(before) && !work.get().problem;
}

/** Photos join those in the preview. Anything else takes its place. */
export function readFiles(files) {
  if (!files.length) return;
  prepareImport();
  const before = held?.source;
  async function open(signal) {
    const source = await (await loadOpener()).openFiles(files, signal);
    if (!source.photos || !before?.photos) return source;
    return { photos: [...before.photos, ...source.photos], media: new Map(before.media) };
  }
  return read(open, {}, files.length === 1 ? files[0].name : "");
}

export function chooseFiles({ target: input }) {
  const files = [...input.files];
  // Or choosing the same file again would not count as a change.
  input.value = "";
  return readFiles(files);
}

// What was chosen for one sheet or one separator means nothing for another.
const STARTS_AFRESH = ["sheet", "separator"];

export function choose({ target: { name, value } }) {
  const { source, chosen } = held;
  const choices = preview.get().choices.map((one) => (one.name === name ? { ...one, value } : one));
  const kept = STARTS_AFRESH.includes(name) ? {} : chosen;
  change(preview, { choices });
  const edit = unread;
  return read(() => (edit ? openPasted(edit.typed) : source), { ...kept, [name]: value });
}

export function rename({ target: { value } }) {
  held.name = value;
  change(preview, { name: value, named: true });
  findNamesake();
}

const draftInHand = (unnamed) => ({ ...held.result.draft, name: nameInHand() || unnamed });

/** Resolves to the deck's id, or to null with the preview kept. `over` is a deck to update. */
export async function saveImport(unnamed, fewestPairs, over = "") {
  if (!held || !(await catchUp())) return null;
  if (saving.get().saving || preview.get().pairs < fewestPairs) return null;
  change(saving, { saving: true, failed: false });
  try {
    const draft = draftInHand(unnamed);
    return await (over ? importOver(over, draft) : createDeck(draft));
  } catch {
    change(saving, { saving: false, failed: true });
    return null;
  }
}

export const exportImport = (unnamed) => exportDraft(draftInHand(unnamed));
