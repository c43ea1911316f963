// The boards that this browser had last, each kept as its link's code so that it replays offline.
import { deviceStorage } from "../storage.js";
import { createStore } from "../store.js";

const KEY = "matchflip.boards";
const VERSION = 1;
const MOST = 8;
const TEXTS = ["code", "theme", "difficulty", "sample"];

const recent = createStore([]);
export const useRecentBoards = recent.use;

// A name is a string, or a message with a name in it.
const nameOf = (board) => (board?.name?.args ? nameOf(board.name.args) : board?.name);
const isWhole = (board) =>
  [nameOf(board), ...TEXTS.map((field) => board?.[field])].every(
    (text) => typeof text === "string",
  );

function stored() {
  const kept = deviceStorage.read(KEY);
  if (kept?.version !== VERSION || !Array.isArray(kept.boards)) return [];
  return kept.boards.filter(isWhole);
}

export const readRecentBoards = () => recent.set(stored());

export function rememberBoard({ code, name, theme, difficulty, sample }) {
  const board = { code, name, theme, difficulty, sample: sample.join("") };
  const isOther = (other) =>
    nameOf(other) !== nameOf(board) ||
    other.difficulty !== difficulty ||
    other.sample !== board.sample;
  const boards = [board, ...stored().filter(isOther)].slice(0, MOST);
  deviceStorage.write(KEY, { version: VERSION, boards });
  recent.set(boards);
}
