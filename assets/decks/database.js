// Where this browser keeps its decks. Each pair is a record, so no edit or deal reads a whole deck.
import { openDB } from "idb";

const NAME = "matchflip.decks";
const VERSION = 1;

function upgrade(database) {
  database.createObjectStore("decks", { keyPath: "id" });
  database.createObjectStore("media", { keyPath: ["deck", "id"] });
  const pairs = database.createObjectStore("pairs", { keyPath: ["deck", "id"] });
  pairs.createIndex("order", ["deck", "order"]);
  pairs.createIndex("unfinished", ["deck", "unfinished"]);
  pairs.createIndex("media", "media", { multiEntry: true });
  pairs.createIndex("turn", ["deck", "turn"]);
  pairs.createIndex("due", ["deck", "memory.due"]);
  pairs.createIndex("stage", ["deck", "memory.stage"]);
  pairs.createIndex("difficulty", ["deck", "memory.difficulty"]);
}

let opening = null;

const forget = () => {
  opening = null;
};

/** A newer release in another tab can upgrade it only once this tab has let go. */
function letGo(_from, _to, { target }) {
  target.close();
  forget();
}

export async function database() {
  opening ??= openDB(NAME, VERSION, { upgrade, blocking: letGo, terminated: forget }).catch(
    (error) => {
      forget();
      throw error;
    },
  );
  return opening;
}

/** Runs `work` on the three stores, all or nothing, and resolves to its result once that is stored. */
export async function inOneChange(work) {
  const names = ["decks", "pairs", "media"];
  const change = (await database()).transaction(names, "readwrite");
  const stores = Object.fromEntries(names.map((name) => [name, change.objectStore(name)]));
  const working = work(stores).catch((error) => {
    // A request that failed has already ended it.
    try {
      change.abort();
    } catch {}
    throw change.error ?? error;
  });
  const [result] = await Promise.all([working, change.done]);
  return result;
}

/** All of one deck's records, in a store or any of its indexes. An array sorts after any key. */
export const ofDeck = (id) => IDBKeyRange.bound([id], [id, []]);

/** Plain-HTTP pages have no `crypto.randomUUID`. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
