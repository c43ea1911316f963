// Which deck of this browser's library a table plays, and its way to the game: dealt, or uploaded.
import { createContext, createElement, useContext, useEffect, useRef, useState } from "react";
import { useOpenedDeck } from "../decks/address.js";
import { listDecks, onChange, readDeck, readDraft } from "../decks/library.js";
import { Refusal } from "../decks/refusal.js";
import { libraryShelf } from "../decks/shelves.js";
import { uploadDeck } from "../decks/uploads.js";
import { loadRules, newSeed } from "../engine/engine.js";
import { useGame } from "../host/game_host.js";
import { message } from "../messages/message.js";
import { setInAddress } from "./address.js";

// A form that is refused for its nickname is sent again at once, and need not upload again.
const REUSE_MS = 600_000;
const NO_PRACTICE_DAY = 0;

const Choice = createContext({ decks: [], chosen: "", problem: "", uploading: false });

/** `DeckChoice` in bridge/together.py. */
export const useDeckChoice = () => useContext(Choice);

async function found(reading) {
  return (await reading) ?? Promise.reject(new Refusal(message("deck_play.not_here")));
}

async function boardFrom(id, choice) {
  const [deck, call] = await Promise.all([found(readDeck(id)), loadRules("together.deck_boards")]);
  const shelf = libraryShelf(id);
  let dealt = { kept: [] };
  for (let part = 1; !dealt.board; part++) {
    const read = await shelf.inTurn(part);
    const records = [...dealt.kept, ...read.records];
    dealt = call("deal_from", deck, choice, { ...read, records }, newSeed());
    if (dealt.problem) throw new Refusal(dealt.problem);
  }
  return dealt.board;
}

let uploaded = null;

async function codeOf(id) {
  const { updated } = await found(readDeck(id));
  if (uploaded?.id !== id || uploaded.updated !== updated || Date.now() > uploaded.until) {
    const { code } = await uploadDeck(await found(readDraft(id)), { brief: true });
    uploaded = { id, updated, code, until: Date.now() + REUSE_MS };
  }
  return uploaded.code;
}

/** The library's decks, the latest first, or null until they are read. */
function useDecks() {
  const [decks, setDecks] = useState(null);
  useEffect(() => {
    async function read() {
      const all = await listDecks().catch(() => []);
      all.sort((one, other) => other.updated - one.updated);
      setDecks(all.map(({ id, name }) => ({ id, name })));
    }
    read();
    return onChange(read);
  }, []);
  return decks;
}

export function ChoosingDeck({ children }) {
  const act = useGame()?.act;
  const decks = useDecks();
  const named = useOpenedDeck();
  const [picked, setPicked] = useState(null);
  const [step, setStep] = useState({});
  // The step under way. Its outcome counts only if nothing has taken its place.
  const busy = useRef(null);
  useEffect(
    () => () => {
      busy.current = null;
    },
    [],
  );

  const wanted = picked ?? named;
  const isMissing = Boolean(wanted && decks && !decks.some(({ id }) => id === wanted));
  const chosen = isMissing ? "" : wanted;

  async function actAfter(prepare, doing = {}) {
    if (busy.current) return;
    busy.current = prepare;
    setStep(doing);
    const outcome = await prepare().then(
      (action) => ({ action }),
      (error) => ({ problem: error.say ?? message("deck_play.unreadable") }),
    );
    if (busy.current !== prepare) return;
    busy.current = null;
    setStep({ problem: outcome.problem });
    if (outcome.action) act(outcome.action);
  }

  function choose(id) {
    busy.current = null;
    setStep({});
    setPicked(id);
    setInAddress("deck", id);
  }

  function start(action) {
    if (!chosen) return act(action);
    actAfter(async () => ({ ...action, board: await boardFrom(chosen, action.form) }));
  }

  function openRoom(action) {
    if (!chosen) return act(action);
    const withCode = async () => ({ ...action, upload: await codeOf(chosen) });
    actAfter(withCode, { uploading: true });
  }

  // A deck that has gone meanwhile leaves the table its pairs.
  function rematch(deck) {
    if (!deck.id) return act({ type: "deal" });
    const next = () => boardFrom(deck.id, deck).catch(() => null);
    actAfter(async () => ({ type: "deal", board: await next() }));
  }

  const problem = step.problem ?? (isMissing ? message("deck_play.not_here") : "");
  const uploading = Boolean(step.uploading);
  const value = {
    decks: decks ?? [],
    chosen,
    problem,
    uploading,
    choose,
    start,
    openRoom,
    rematch,
  };
  return createElement(Choice, { value }, children);
}

/** Notes in the library that a board's pairs have come up. If it cannot, they come again sooner. */
export function DeckMovesOn({ deck: { id, turns } }) {
  useEffect(() => {
    if (!id) return;
    libraryShelf(id)
      .write({ turns, memories: {}, deck: {} }, NO_PRACTICE_DAY)
      .catch(() => {});
  }, [id, JSON.stringify(turns)]);
  return null;
}
