// A deck that a link brings: from the server, or in the link itself.
import { loadRules } from "../engine/engine.js";
import { message } from "../messages/message.js";
import { Refusal } from "./refusal.js";
import { fetchShared } from "./uploads.js";

/** The draft that an address names, or null if it names none. Throws a `Refusal`. */
export async function openShared({ search, hash }) {
  const code = new URLSearchParams(search).get("shared");
  if (code) return fetchShared(code);
  if (hash.length < 2) return null;
  const rules = await loadRules("decks.links").catch(() => {
    throw new Refusal(message("shared.unreachable"));
  });
  const opened = rules("deck_or_refusal", hash.slice(1));
  if (opened.refusal) throw new Refusal(opened.refusal);
  return { ...opened.deck, media: new Map() };
}
