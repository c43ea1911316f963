import { useEffect, useRef } from "react";
import { isGameKey } from "../page/shortcut.js";

// What is left out is Tab, Escape, modifiers, and the function and media keys of the browser.
const STARTING_KEY = /^(.|Enter|Backspace|Delete|Home|End|Arrow\w+|Page\w+)$/u;
const CONTROL_KEY = /^( |Enter)$/;

function isForControl({ key, target }) {
  return CONTROL_KEY.test(key) && Boolean(target.closest?.("a, button, input, summary"));
}

/** Calls `onKey(pad)` for a pad's key, and `onKey(undefined)` for any other that is the game's. */
export function useKeys(pads, onKey) {
  const latest = useRef();
  latest.current = onKey;
  useEffect(() => {
    function listen(event) {
      if (!isGameKey(event) || isForControl(event)) return;
      // By place too, as a French keyboard needs Shift for its digits.
      const pad = pads.find(({ key }) => event.key === key || event.code === `Digit${key}`);
      if (pad || STARTING_KEY.test(event.key)) latest.current(pad?.id);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
