import { createStore } from "../store.js";

/** Whether the "Share board" dialog is open. */
export const sharing = createStore(false);
export const useSharing = sharing.use;
export const setSharing = sharing.set;

/** `address` is the site's public one, or empty for the page's own. */
export const boardLink = (address, code) =>
  `${address || location.origin}${location.pathname}#${code}`;
