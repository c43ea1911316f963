// The form for a race of one of this browser's decks, whose pairs go to the server first.
import { createElement, useEffect } from "react";
import { database, ofDeck } from "../decks/database.js";
import { countPairs, mediaOf, readDeck, readMedium } from "../decks/library.js";
import { uploadDeck } from "../decks/uploads.js";
import { message } from "../messages/message.js";
import { Form } from "../page/forms.js";
import { createStore } from "../store.js";

const UNREAD = { status: "reading", name: "", pairs: 0, problem: "" };
const chosen = createStore(UNREAD);
const note = (news) => chosen.set({ ...chosen.get(), ...news });

/** A `RaceDeck` of bridge/races.py. */
export const useRaceDeck = () => chosen.use();

async function describe(id) {
  const deck = await readDeck(id);
  return deck && { status: "ready", name: deck.name, pairs: await countPairs(id) };
}

/** A draft of `count` of a deck's pairs, taken at random. Nothing else leaves the device. */
export async function samplePairs(id, count) {
  const records = await (await database()).getAll("pairs", ofDeck(id));
  const pairs = records
    .filter(({ unfinished }) => !unfinished)
    .map((pair) => [Math.random(), pair])
    .sort(([one], [other]) => one - other)
    .slice(0, count)
    .map(([, pair]) => pair);
  const media = mediaOf(pairs).map(async (medium) => [medium, await readMedium(id, medium)]);
  return { ...(await readDeck(id)), pairs, media: new Map(await Promise.all(media)) };
}

/** `onSend` gets the fields, and the code of the `upload` with its `key`. */
export function DeckRaceForm({ deck, onSend, ...props }) {
  useEffect(() => {
    let isWanted = true;
    describe(deck)
      .catch(() => null)
      .then((found) => isWanted && note(found ?? { status: "missing" }));
    return () => {
      isWanted = false;
      chosen.set(UNREAD);
    };
  }, [deck]);

  async function send(fields) {
    if (chosen.get().status !== "ready") return;
    note({ status: "sending", problem: "" });
    try {
      const draft = await samplePairs(deck, Number(fields.pairs));
      const { code, key } = await uploadDeck(draft, { brief: true });
      if (chosen.get().status === "sending") onSend({ ...fields, upload: code, key });
    } catch (error) {
      note({ problem: error.say ?? message("race.deck_unread") });
    }
    if (chosen.get().status === "sending") note({ status: "ready" });
  }
  return createElement(Form, { ...props, onSend: send });
}
