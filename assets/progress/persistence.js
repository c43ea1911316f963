// Whether the browser will keep this site's storage, which it may otherwise erase when unused.
import { useEffect } from "react";
import { createStore } from "../store.js";

// Plain-HTTP pages have no `navigator.storage`.
const answer = createStore("unsupported");

export async function askToPersist() {
  if (!navigator.storage?.persist) return;
  answer.set((await navigator.storage.persist().catch(() => false)) ? "granted" : "refused");
}

/** Asks where the browser decides by itself. Firefox asks the player, so there it takes a press. */
export function persistQuietly() {
  if (!navigator.userAgent.includes("Firefox/") && answer.get() !== "granted") askToPersist();
}

async function look() {
  if (!navigator.storage?.persist) return;
  if (await navigator.storage.persisted().catch(() => false)) answer.set("granted");
  else if (answer.get() !== "refused") answer.set("unasked");
}

export function usePersistence() {
  useEffect(() => void look(), []);
  return answer.use();
}
