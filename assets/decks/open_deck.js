// A deck that is open: what was last read of it, under the edits that are not stored yet.
import { database, ofDeck } from "./database.js";
import { editedDeck, editedPair, keyOf, storeEdits, tidy } from "./edits.js";
import { announceChange, isFilled, mediaOf, newRecord, readDeck } from "./library.js";
import { readRows, search } from "./rows.js";
import { hueOf, summaryOf } from "./shelf.js";
import { findMedium } from "./small_card.js";

export const PAGE = 50;
// For rows that another tab adds meanwhile.
const SPARE_ROWS = 10;
// Counts are taken again, and other tabs told, at most this often while one types.
const SETTLE_MS = 300;

const inOrder = (records) => records.filter(Boolean).sort((one, other) => one.order - other.order);

export class OpenDeck {
  /** "loading", "ready", "missing" or "blocked". */
  status = "loading";
  /** Why the edits are not stored: "", "full" or "blocked". */
  failure = "";
  /** The deck's record for as long as it has never been stored. */
  blank = null;
  isNew = false;
  isLeaving = false;
  deck = null;
  page = { from: 0, size: PAGE, query: "", found: null };
  total = 0;
  /** By id, the page's records, and the edits that deleted some. */
  records = new Map();
  deletions = new Map();
  /** By the part that they change, the edits that wait, and the last that was typed there. */
  waiting = new Map();
  typed = new Map();
  #turns = Promise.resolve();
  #settling = 0;

  /** `show` is called when there is something new to see, and `showSaving` when only that is new. */
  constructor(id, show, showSaving) {
    Object.assign(this, { id, show, showSaving });
    this.summary = { id, pairs: 0, due: 0, glimpse: [], hue: hueOf(id), shared: false };
    this.nextRow = this.#newRow();
  }

  #newRow = () => newRecord(this.id, Infinity, { sides: [{}, {}] });

  /** Reads and writes take turns, so that no reading is older than an edit that has been stored. */
  inTurn(work) {
    const turn = this.#turns.then(work);
    this.#turns = turn.catch(() => {});
    return turn;
  }

  get isOnLastPage() {
    return this.page.from + this.page.size >= this.total;
  }

  get head() {
    const edits = [...this.waiting.values()].filter(({ record }) => !record);
    return edits.reduce(editedDeck, this.deck ?? this.blank);
  }

  /** `records`, by id, after the waiting edits to those that `includes`. */
  #edited(records, includes = () => true) {
    const edited = new Map(records);
    for (const edit of this.waiting.values()) {
      const id = edit.record?.id;
      if (id && includes(edit.record)) edited.set(id, editedPair(edited.get(id), edit));
    }
    return edited;
  }

  /** The page's records, with the deleted ones in their places. */
  get rows() {
    const first = this.page.from
      ? Math.min(...[...this.records.values()].map(({ order }) => order))
      : 0;
    const isAtEnd = ({ order }) => this.isOnLastPage && !this.page.found && order >= first;
    const rows = this.#edited(this.records, (one) => this.records.has(one.id) || isAtEnd(one));
    for (const [id, { record }] of this.deletions)
      rows.set(id, rows.get(id) ?? { ...record, deleted: true });
    return inOrder([...rows.values()]);
  }

  refresh() {
    return this.inTurn(async () => {
      try {
        await this.#read();
        this.status = this.head ? "ready" : "missing";
      } catch {
        this.status = this.head ? "ready" : "blocked";
      }
      this.show();
    });
  }

  async #read() {
    const deck = await readDeck(this.id);
    if (!deck) {
      // What is in hand stays in sight, to be exported.
      if (!this.waiting.size) this.deck = null;
      return;
    }
    const [summary, read] = await Promise.all([summaryOf(deck), readRows(this.id, this.page)]);
    if (this.page.from && this.page.from >= read.total && !this.deletions.size) {
      this.page.from = Math.max(0, Math.ceil(read.total / PAGE) - 1) * PAGE;
      return this.#read();
    }
    const records = new Map(read.records.map((record) => [record.id, record]));
    Object.assign(this, { deck, summary, records, total: read.total, blank: null });
  }

  /** Shows the page that starts at the place `from`, of the pairs that hold `query`. */
  turnTo(from, query = this.page.query) {
    const wanted = {
      from,
      size: PAGE,
      query,
      found: query === this.page.query ? this.page.found : null,
    };
    this.wanted = wanted;
    const isWanted = () => this.wanted === wanted;
    this.inTurn(async () => {
      if (query) wanted.found ??= await search(this.id, query, isWanted);
      if (!isWanted()) return;
      this.page = wanted;
      this.deletions.clear();
    });
    return this.refresh();
  }

  /** Changes a `part` of one `side` of a `pair`, or with no pair, of the deck. */
  edit(pair, side, part, change) {
    const isNew = pair === this.nextRow.id;
    const record = isNew ? this.#addRow() : this.rows.find(({ id }) => id === pair);
    if (pair && !record) return;
    const edit = { record, side, part, ...change };
    const key = keyOf(pair, side, part);
    if ("typed" in edit) this.typed.set(key, edit);
    if (part === "deleted" && edit.value) this.deletions.set(pair, edit);
    else if (part === "deleted") edit.record = this.deletions.get(pair).record;
    if (part === "deleted" && !edit.value) this.deletions.delete(pair);
    // The last edit is made last.
    this.waiting.delete(key);
    this.waiting.set(key, edit);
    if (isNew || !("typed" in edit) || part === "language") this.show();
    this.save();
  }

  /** The time is the order, so that two tabs can each add a row without asking the other. */
  #addRow() {
    const last = this.rows.at(-1)?.order ?? 0;
    const record = { ...this.nextRow, order: Math.max(Date.now(), last + 1) };
    this.nextRow = this.#newRow();
    // The page grows, since a row that is being typed must not move to the next.
    this.page.size = Math.max(this.page.size, this.rows.length + SPARE_ROWS);
    return record;
  }

  get isSaving() {
    return this.waiting.size > 0 || this.#settling > 0;
  }

  save() {
    this.showSaving();
    return this.inTurn(async () => {
      const edits = [...this.waiting];
      if (!edits.length) return;
      try {
        const { deck, pairs } = await storeEdits(
          this.id,
          edits.map(([, edit]) => edit),
          this.blank,
        );
        const shown = new Set(this.rows.map(({ id }) => id));
        for (const [id, record] of pairs) {
          if (record && shown.has(id)) this.records.set(id, record);
          else this.records.delete(id);
        }
        for (const [key, edit] of edits)
          if (this.waiting.get(key) === edit) this.waiting.delete(key);
        Object.assign(this, { deck, blank: null, failure: "" });
      } catch (error) {
        this.failure = error?.name === "QuotaExceededError" ? "full" : "blocked";
      }
      this.#settling ||= setTimeout(() => this.#settle(), SETTLE_MS);
    });
  }

  #settle() {
    this.#settling = 0;
    if (this.failure) this.show();
    else announceChange(this.id);
  }

  /** The whole deck as a draft, with what is not stored. `isPart` if only the page could be read. */
  inHand() {
    return this.inTurn(async () => {
      await tidy([...this.waiting.values()]).catch(() => {});
      const stored = await database()
        .then((opened) => opened.getAll("pairs", ofDeck(this.id)))
        .catch(() => []);
      const known = stored.length ? new Map(stored.map((one) => [one.id, one])) : this.records;
      const pairs = inOrder([...this.#edited(known).values()])
        .filter(({ sides }) => sides.some(isFilled))
        .map(({ id, sides, memory }) => ({ id, sides, ...(memory && { memory }) }));
      const files = mediaOf(pairs).map(async (id) => [id, await findMedium(this.id, id)]);
      const media = new Map((await Promise.all(files)).filter(([, blob]) => blob));
      const { version, name, languages, model } = this.head;
      const isPart =
        (!stored.length && known.size < this.summary.pairs) || media.size < files.length;
      return { draft: { version, name, languages, model, pairs, media }, isPart };
    });
  }
}
