// The races that this browser has been in, and how much of each it has seen.
import { useEffect, useEffectEvent } from "react";
import { deviceStorage } from "../storage.js";
import { createStore } from "../store.js";

const KEY = "matchflip.races";
const VERSION = 1;
const MOST = 12;
const ASK_EVERY_MS = 15_000;

const seenNews = createStore({});
export const useSeenNews = seenNews.use;

function stored() {
  const kept = deviceStorage.read(KEY);
  if (kept?.version !== VERSION || !Array.isArray(kept.races)) return [];
  return kept.races.filter((race) => typeof race?.code === "string");
}

export function RememberRace({ code, news }) {
  useEffect(() => {
    function remember() {
      const [before, seen] = [stored(), document.hidden ? undefined : news];
      const known = before.find((race) => race.code === code);
      const others = before.filter((race) => race !== known);
      // What arrives in a hidden tab has not been seen.
      const races = [{ code, seen: seen ?? known?.seen ?? 0 }, ...others].slice(0, MOST);
      deviceStorage.write(KEY, { version: VERSION, races });
    }
    if (!code) return;
    remember();
    document.addEventListener("visibilitychange", remember);
    return () => document.removeEventListener("visibilitychange", remember);
  }, [code, news]);
  return null;
}

export function KeepAsking({ onAsk }) {
  const ask = useEffectEvent(() => {
    const races = stored();
    seenNews.set(Object.fromEntries(races.map(({ code, seen }) => [code, seen])));
    if (races.length && !document.hidden) onAsk(races.map(({ code }) => code));
  });
  useEffect(() => {
    const askAgain = () => ask();
    const timer = setInterval(askAgain, ASK_EVERY_MS);
    askAgain();
    document.addEventListener("visibilitychange", askAgain);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", askAgain);
    };
  }, []);
  return null;
}
