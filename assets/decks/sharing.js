// The steps of sharing a deck, and how they went. Its upload is `shared` on the deck's record.
import { loadRules } from "../engine/engine.js";
import { message } from "../messages/message.js";
import { pageLink, shortLink } from "../page/short_link.js";
import { createStore } from "../store.js";
import { embedCode } from "./embed_code.js";
import { exportDraft } from "./export.js";
import { mediaOf, readDeck, readDraft, updateDeck } from "./library.js";
import { Refusal } from "./refusal.js";
import {
  isShared,
  publicPart,
  replaceDeck,
  uploadDeck,
  uploadTerms,
  withdrawDeck,
} from "./uploads.js";

const FEWEST_PAIRS = 2;
const LONGEST_LINK_TEXT = 100_000;
const QUIET = { doing: "", news: "", problem: "" };
const NO_LINK = { link: "", embed_code: "", is_stale: false };
const BLANK = { stage: "opening", name: "", pairs: 0, media: 0, ...NO_LINK };

const sharing = createStore({ ...BLANK, ...QUIET });
export const useSharing = sharing.use;

/** Tells whether a deck has changed since it was uploaded. */
async function digestOf(draft) {
  const { sha256 } = await import("@noble/hashes/sha2.js");
  const digest = sha256(new TextEncoder().encode(JSON.stringify(publicPart(draft))));
  return btoa(String.fromCharCode(...digest));
}

async function withoutServer(draft, address) {
  const deck = publicPart(draft);
  // The engine would take seconds to find that a vast deck does not fit.
  if (JSON.stringify(deck).length > LONGEST_LINK_TEXT) return { stage: "as_file" };
  const { code, refusal } = (await loadRules("decks.links"))("code_or_refusal", deck);
  if (refusal) throw new Refusal(refusal);
  return code
    ? { stage: "in_link", link: pageLink(address, `decks/play#${code}`) }
    : { stage: "as_file" };
}

/** `asking` resolves to the server's terms, or to null if it does not answer. */
async function wayToShare(id, draft, asking) {
  const { shared } = await readDeck(id);
  // A server that does not answer still has the deck.
  if (shared && (await isShared(shared.code).catch(() => true))) {
    const isStale = shared.digest !== (await digestOf(draft));
    return { stage: "uploaded", link: shared.link, is_stale: isStale };
  }
  if (shared) await updateDeck(id, { shared: undefined });
  if (draft.pairs.length < FEWEST_PAIRS) {
    throw new Refusal(message("shared.too_few", { count: FEWEST_PAIRS }));
  }
  const terms = await asking;
  if (terms?.uploads) return { stage: "asking", news: shared ? message("sharing.lapsed") : "" };
  const news = terms ? "" : message("sharing.no_answer");
  return { ...(await withoutServer(draft, terms?.address)), news };
}

// Each step resolves to what it changes in the view.
const STEPS = {
  async open(id, hasServer) {
    const draft = await readDraft(id);
    const about = { name: draft.name, pairs: draft.pairs.length };
    const asking = hasServer ? uploadTerms().catch(() => null) : {};
    const way = await wayToShare(id, draft, asking);
    const code = way.link && (await asking)?.embeds ? embedCode(way.link, draft.name) : "";
    return { ...about, media: mediaOf(draft.pairs).length, ...way, embed_code: code };
  },

  async upload(id) {
    const [draft, { address }] = await Promise.all([readDraft(id), uploadTerms()]);
    const digest = await digestOf(draft);
    const upload = await uploadDeck(draft);
    const link = shortLink(address, `d/${upload.code}`, `decks/play?shared=${upload.code}`);
    const made = { version: 1, ...upload, link, digest };
    // Another tab may have been quicker, and an upload whose key is not kept could never be withdrawn.
    try {
      await updateDeck(id, ({ shared }) => ({ shared: shared ?? made }));
    } finally {
      if ((await readDeck(id))?.shared?.code !== made.code) await withdrawDeck(made);
    }
    return STEPS.open(id, true);
  },

  async update(id) {
    const [draft, { shared }] = await Promise.all([readDraft(id), readDeck(id)]);
    const digest = await digestOf(draft);
    if (!shared || !(await replaceDeck(shared, draft))) return STEPS.open(id, true);
    await updateDeck(id, (deck) => ({ shared: deck.shared && { ...deck.shared, digest } }));
    return { ...(await STEPS.open(id, true)), news: message("sharing.updated") };
  },

  embed: () => ({ stage: "embedding" }),

  doubt: () => ({ stage: "withdrawing" }),

  async withdraw(id) {
    const { shared } = await readDeck(id);
    if (shared) await withdrawDeck(shared);
    await updateDeck(id, { shared: undefined });
    return { stage: "withdrawn" };
  },

  async save(id) {
    const draft = await readDraft(id);
    const isSaved = await exportDraft({ ...draft, ...publicPart(draft) });
    return isSaved ? { news: message("sharing.saved") } : { problem: message("sharing.failed") };
  },
};

// The dialog's visit. What an earlier visit's step comes to is not shown in a later one.
let visit = 0;

export async function takeStep(step, id, hasServer) {
  if (step === "leave") {
    visit++;
    return sharing.set({ ...BLANK, ...QUIET });
  }
  const [before, during] = [sharing.get(), visit];
  if (before.doing) return;
  sharing.set({ ...before, ...QUIET, doing: step });
  let changes;
  try {
    changes = await STEPS[step](id, hasServer);
  } catch (error) {
    const stage = before.stage === "opening" ? "failed" : before.stage;
    changes = { stage, problem: error.say ?? message("sharing.failed") };
  }
  if (during === visit) sharing.set({ ...before, ...QUIET, ...changes });
}
