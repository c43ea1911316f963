// A deck's own file: a ZIP of `deck.json` and `media/<id>`. The rules check what it says.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strFromU8, strToU8, zipSync } from "fflate";
import { loadRules } from "../engine/engine.js";
import { message } from "../messages/message.js";
import { mediaOf } from "./library.js";
import { Refusal } from "./refusal.js";

const FORMAT = "matchflip-deck";
const VERSION = 1;
const SLICE = 200;

const damaged = () => new Refusal(message("deck_file.damaged"));
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export async function writeDeckFile({ name, languages = ["", ""], model = "", pairs, media = [] }) {
  const deck = { format: FORMAT, version: VERSION, name, languages, model, pairs };
  const entries = { "deck.json": strToU8(JSON.stringify(deck)) };
  for (const [id, blob] of media) {
    // Pictures and sounds are compressed already.
    entries[`media/${id}`] = [new Uint8Array(await blob.arrayBuffer()), { level: 0 }];
  }
  return new Blob([zipSync(entries)], { type: "application/octet-stream" });
}

function parsed(bytes) {
  try {
    const { pairs, ...head } = JSON.parse(strFromU8(bytes));
    return { head, pairs: [...pairs] };
  } catch {
    throw damaged();
  }
}

function accepted({ problem, ...checked }) {
  if (problem) throw new Refusal(problem);
  return checked;
}

/** The draft in a file's unzipped entries, by name. Throws a `Refusal` if there is none. */
export async function readDeckFile(entries) {
  const { head, pairs: given } = parsed(entries["deck.json"]);
  const call = await loadRules("decks.deck_file");
  const { deck, types } = accepted(call("check_head", head, given.length));
  const pairs = [];
  for (let at = 0; at < given.length; at += SLICE) {
    pairs.push(...accepted(call("check_pairs", given.slice(at, at + SLICE))).pairs);
    await nextTask();
  }
  const ids = pairs.map(({ id }) => id).filter(Boolean);
  if (new Set(ids).size < ids.length) throw damaged();
  const media = new Map();
  for (const id of mediaOf(pairs)) {
    const bytes = entries[`media/${id}`];
    const [digits, extension] = id.split(".");
    if (!bytes || !bytesToHex(sha256(bytes)).startsWith(digits)) throw damaged();
    // The type follows from the id, so whatever the bytes are, they never run.
    media.set(id, new Blob([bytes], { type: types[extension] }));
    await nextTask();
  }
  return { ...deck, pairs, media };
}
