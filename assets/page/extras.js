// What every page gets once, for as long as the tab lives.
import { useEffect, useLayoutEffect } from "react";
import "../messages/choice.js";
import { useLanguageTag } from "../messages/say.js";
import { replayEarlyTaps } from "./early_taps.js";
import { expectPlayable, playable } from "./playable.js";
import { ignoreRepeats } from "./repeats.js";

export function PageExtras() {
  const ready = playable.use();
  const tag = useLanguageTag();
  useLayoutEffect(() => {
    const page = document.documentElement;
    if (tag === page.lang) delete page.dataset.wordless;
  }, [tag]);
  useEffect(expectPlayable, []);
  useEffect(ignoreRepeats, []);
  useEffect(replayEarlyTaps, []);
  useEffect(() => {
    if (!ready) return;
    document.documentElement.dataset.font = "";
    // The page's own `lang` is right even while its words are on their way.
    const worker = `${import.meta.env.BASE_URL}sw.js?lang=${document.documentElement.lang}`;
    if (import.meta.env.PROD) navigator.serviceWorker?.register(worker)?.catch(() => {});
  }, [ready, tag]);
  return null;
}
