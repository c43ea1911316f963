// Brings the deck that the address names to the game, and reads and writes what its rules ask.
import {
  createContext,
  createElement,
  useContext,
  useEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "react";
import { useLocation, useNavigate } from "react-router";
import { useGame } from "../host/game_host.js";
import { message } from "../messages/message.js";
import { refuse } from "../page/announcer.js";
import { focusFirst } from "../page/focus.js";
import { lendMedia } from "../pairs/media_ready.js";
import { createDeck, onChange, readDeck } from "./library.js";
import { practiceShelf, today } from "./practice.js";
import { libraryShelf, linkedShelf } from "./shelves.js";

const FIRST_STOP = "[data-card][tabindex='0'], .board-cover .pill";
const MAY_PASS = ["shared.unreachable", "deck_play.unsaved"];

const Opened = createContext(null);

export const useDeckInPlay = () => useContext(Opened);

// Only the page's first deck can be one that was reloaded.
let isReload = globalThis.performance?.getEntriesByType?.("navigation")[0]?.type === "reload";

async function openInLibrary(id) {
  const deck = await readDeck(id);
  if (!deck) return { problem: message("deck_play.not_here") };
  const { name, languages, updated, board_size, match_bests } = deck;
  const source = { id, key: id, edition: updated, name, languages };
  return { source, kept: { board_size, match_bests }, shelf: libraryShelf(id) };
}

async function openLinked(search, hash) {
  const draft = await (await import("./shared.js")).openShared({ search, hash });
  if (!draft) return { problem: message("deck_play.none") };
  const { name, languages, pairs } = draft;
  const key = new URLSearchParams(search).get("shared") ?? hash;
  const shelf = linkedShelf(key, pairs);
  lendMedia(draft.media);
  const source = { id: "", key, edition: pairs.length, name, languages };
  return { source, kept: shelf.kept, shelf, draft };
}

function open(search, hash) {
  const id = new URLSearchParams(search).get("deck");
  const opening = id ? openInLibrary(id) : openLinked(search, hash);
  return opening.catch((error) => ({ problem: error.say ?? message("deck_play.unreadable") }));
}

/** The deck of the present address, once the game has it. */
function useOpening(search, hash) {
  const { status, act } = useGame();
  const address = search + hash;
  const [read, setRead] = useState(null);
  const [brought, setBrought] = useState(null);
  const [day, setDay] = useState(today);
  const [openings, reopen] = useReducer((count) => count + 1, 0);
  // Another tab may edit the deck, delete it, or undo that.
  useEffect(() => {
    const id = new URLSearchParams(search).get("deck");
    return onChange(async (changed) => {
      if (changed !== id) return;
      const deck = await readDeck(id).catch(() => null);
      if (deck?.updated !== read?.source?.edition) reopen();
    });
  }, [search, read]);
  // A phone keeps its tabs overnight.
  useEffect(() => {
    const look = () => setDay(today());
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  // The deck is read while the engine starts.
  useEffect(() => {
    let isWanted = true;
    open(search, hash).then((deck) => isWanted && setRead({ ...deck, address, day: today() }));
    return () => {
      isWanted = false;
    };
  }, [address, day, openings]);
  useEffect(() => {
    if (!read || (read.source && status !== "live")) return;
    const { source, kept, day } = read;
    const way = new URLSearchParams(search).get("way");
    if (source) act({ type: "bring", source, way, day, kept, reloaded: isReload });
    isReload = false;
    setBrought(read);
  }, [read, status]);
  return [brought?.address === address ? brought : null, setBrought, reopen];
}

/** Whether the last press was a finger's. */
function useTouching() {
  const isTouching = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = ({ pointerType }) => {
      isTouching.current = pointerType === "touch";
    };
    for (const kind of ["pointerdown", "keydown"]) {
      document.addEventListener(kind, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isTouching;
}

export function DeckInPlay({ children }) {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const { view, act } = useGame();
  const [deck, setDeck, reopen] = useOpening(search, hash);
  const isTouching = useTouching();
  const { wants, writes, way } = view;

  useEffect(() => {
    if (!deck?.shelf) return;
    let isWanted = true;
    const { shelf, source, day } = deck;
    const fail = (problem) => isWanted && setDeck({ address: deck.address, problem });
    async function serve() {
      try {
        if (Object.values(writes).some((part) => Object.keys(part).length)) {
          await shelf.write(writes, day);
        }
      } catch {
        // Practice that is not saved would ask the same pairs for ever.
        if (way === "practice") return fail(message("deck_play.unsaved"));
        refuse(message("deck_play.unsaved"));
      }
      if (!wants) return;
      const read = await (way === "practice" ? practiceShelf(source.id, day) : shelf.inTurn(wants));
      if (isWanted) act({ type: "deal", part: wants, ...read });
    }
    serve().catch(() => fail(message("deck_play.unreadable")));
    return () => {
      isWanted = false;
    };
  }, [deck, wants, JSON.stringify(writes)]);

  // The link or the card that had the focus may have gone. To a finger, its ring would look chosen.
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive && !isTouching.current) focusFirst(FIRST_STOP);
  }, [deck, view.round, view.ended]);

  const value = useMemo(() => {
    function addressOf(other) {
      const query = new URLSearchParams(search);
      query.set("way", other);
      return `/decks/play?${query}${hash}`;
    }
    let isKeeping = false;
    async function keep() {
      if (isKeeping) return;
      isKeeping = true;
      try {
        navigate(`/decks?deck=${await createDeck(deck.draft)}`);
      } catch {
        isKeeping = false;
        refuse(message("deck_play.unsaved"));
      }
    }
    const problem = deck?.problem ?? "";
    return {
      is_open: Boolean(deck?.source),
      problem,
      may_pass: MAY_PASS.includes(problem.id),
      addressOf,
      keep,
      reopen() {
        setDeck(null);
        reopen();
      },
    };
  }, [deck, search, hash, navigate]);
  return createElement(Opened, { value }, children);
}
