// Which of the gallery's shelves shows.
import { createStore } from "../store.js";

const shelf = createStore(0);

export const showShelf = shelf.set;
export const useOpenShelf = shelf.use;
