// What every page gets once, for as long as the tab lives.
import { useEffect } from "react";
import { expectPlayable, playable } from "./playable.js";

// A held Enter would press a button over and over, "Play Again" too as soon as it has the focus.
function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest?.("button")) {
    event.preventDefault();
  }
}

export function PageExtras() {
  const ready = playable.use();
  useEffect(expectPlayable, []);
  useEffect(() => {
    addEventListener("keydown", ignoreHeldEnter, true);
    return () => removeEventListener("keydown", ignoreHeldEnter, true);
  }, []);
  useEffect(() => {
    if (!ready) return;
    document.documentElement.dataset.font = "";
    if (import.meta.env.PROD) {
      navigator.serviceWorker?.register(`${import.meta.env.BASE_URL}sw.js`)?.catch(() => {});
    }
  }, [ready]);
  return null;
}
