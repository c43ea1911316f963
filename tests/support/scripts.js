// What tests of the scripts share.
import released from "../fixtures/44532e3/browsers.json";

let loads = 0;

/** A file of assets/ run anew, as on a page load. What it imports is not. */
export const load = (path) => import(`../../assets/${path}?load=${++loads}`);

/** Fills the storage as a player's browser had it at the release 44532e3. */
export function storeAsReleased(player) {
  for (const area of ["localStorage", "sessionStorage"]) {
    for (const [key, text] of Object.entries(released[player][area])) {
      window[area].setItem(key, text);
    }
  }
}
