// The page's screens replace one another.
import { focusFirst } from "../page/focus.js";

/** Starts a screen at its top, and picks up the focus that the last one took away with it. */
export function enterScreen() {
  scrollTo(0, 0);
  focusFirst('[data-card][tabindex="0"], h1');
}
