// What a tap sets moving gets two frames to itself. The page keeps its last view meanwhile, since
// rendering the next takes a slow phone longer than that. Once under way, a CSS transition no
// longer needs this thread.
import { useCallback, useRef, useSyncExternalStore } from "react";
import { createStore } from "../store.js";

const NOTHING = [];
// Where frames take longer than this, the symbol matters more.
const LONGEST_MS = 100;

/** What has been tapped since the view on show. */
export const tapped = createStore(NOTHING);

export function giveHeadStart(thing) {
  const things = [...tapped.get(), thing];
  tapped.set(things);
  const end = () => tapped.get() === things && tapped.set(NOTHING);
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(end)));
  setTimeout(end, LONGEST_MS);
}

/** The value of `store`, or its last one while a head start lasts. */
export function useAfterHeadStart(store) {
  const shown = useRef(store.get());
  const subscribe = useCallback(
    (listener) => {
      const subscriptions = [store.subscribe(listener), tapped.subscribe(listener)];
      return () => subscriptions.forEach((unsubscribe) => unsubscribe());
    },
    [store],
  );
  const read = () => (tapped.get().length ? shown.current : (shown.current = store.get()));
  return useSyncExternalStore(subscribe, read, () => shown.current);
}
