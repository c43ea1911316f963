// Decks on the server. Whatever fails here throws a `Refusal`.
import { onServer } from "../host/connection.js";
import { message } from "../messages/message.js";
import { mediaOf } from "./library.js";
import { Refusal } from "./refusal.js";

const PATH = "/shared-decks";
const ASKING_MS = 5000;
const DOWNLOADS_AT_ONCE = 6;
// What a ZIP adds to each file, at most.
const ENTRY_BYTES = 160;

function unreachable() {
  throw new Refusal(message("shared.unreachable"));
}

async function ask(path, options) {
  const response = await fetch(onServer(path), options).catch(unreachable);
  if (response.ok) return response;
  const { say } = await response.json().catch(() => ({}));
  if (say) throw Object.assign(new Refusal(say), { status: response.status });
  // A proxy may have a limit of its own.
  if (response.status === 413) throw new Refusal(message("upload.proxy"));
  unreachable();
}

const askFor = async (path, options) => (await ask(path, options)).json().catch(unreachable);
const promptly = () => ({ signal: AbortSignal.timeout(ASKING_MS) });
const pathOf = (code) => `${PATH}/${encodeURIComponent(code)}`;
const asOwner = (key) => ({ authorization: `Bearer ${key}` });

/**
 * Whether the server takes `uploads`, whether other sites may frame it (`embeds`), and the
 * `address` for links if the page's own is not.
 */
export const uploadTerms = () => askFor(PATH, promptly());

/** What of a draft is shared. Practice history never is. */
export function publicPart({ version, name, languages, model, pairs }) {
  const bare = pairs.map(({ id, sides }) => ({ id, sides }));
  return { version, name, languages, model, pairs: bare };
}

async function packed(draft) {
  const deck = new Blob([JSON.stringify(publicPart(draft))]);
  const media = mediaOf(draft.pairs).map((id) => [id, draft.media?.get(id) ?? new Blob()]);
  const parts = [["deck.json", deck], ...media];
  const bytes = parts.reduce((sum, [, blob]) => sum + blob.size + ENTRY_BYTES, 0);
  // A browser that is refused while it is still sending reports only a broken connection.
  await ask(`${PATH}?bytes=${bytes}`, promptly());
  const { zipSync } = await import("fflate").catch(unreachable);
  const files = {};
  for (const [name, blob] of parts) files[name] = new Uint8Array(await blob.arrayBuffer());
  return zipSync(files, { level: 0 });
}

/** Resolves to `{code, key}`. A `brief` deck is for a room or a race, and expires with it. */
export async function uploadDeck(draft, { brief = false } = {}) {
  return askFor(brief ? `${PATH}?brief` : PATH, { method: "POST", body: await packed(draft) });
}

const unlessGone = (error) => (error.status === 404 ? null : Promise.reject(error));

/** Resolves to whether the upload was still there to be replaced. */
export async function replaceDeck({ code, key }, draft) {
  const options = { method: "PUT", headers: asOwner(key), body: await packed(draft) };
  return Boolean(await ask(pathOf(code), options).catch(unlessGone));
}

export async function withdrawDeck({ code, key }) {
  await ask(pathOf(code), { method: "DELETE", headers: asOwner(key), ...promptly() }).catch(
    unlessGone,
  );
}

/** Whether a link still opens its deck. Asking is not a use of it. */
export const isShared = async (code) =>
  Boolean(await ask(`${pathOf(code)}/heading`, promptly()).catch(unlessGone));

/** An uploaded deck as a draft, with all of its media. */
export async function fetchShared(code) {
  const { deck, media_at: mediaAt } = await askFor(pathOf(code));
  const waiting = mediaOf(deck.pairs);
  const media = new Map();
  async function download() {
    for (let id = waiting.pop(); id; id = waiting.pop()) {
      media.set(id, await (await ask(mediaAt + id)).blob().catch(unreachable));
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, download));
  return { ...deck, media };
}
