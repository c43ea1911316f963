// What every page gets once, for as long as the tab lives.
import { useEffect } from "react";
import { replayEarlyTaps } from "./early_taps.js";
import { expectPlayable, playable } from "./playable.js";
import { ignoreRepeats } from "./repeats.js";

export function PageExtras() {
  const ready = playable.use();
  useEffect(expectPlayable, []);
  useEffect(ignoreRepeats, []);
  useEffect(replayEarlyTaps, []);
  useEffect(() => {
    if (!ready) return;
    document.documentElement.dataset.font = "";
    if (import.meta.env.PROD) {
      navigator.serviceWorker?.register(`${import.meta.env.BASE_URL}sw.js`)?.catch(() => {});
    }
  }, [ready]);
  return null;
}
