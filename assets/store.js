import { useSyncExternalStore } from "react";

/** A value that lives outside React. `use` is its hook, and gives `initial` while prerendering. */
export function createStore(initial) {
  let value = initial;
  const listeners = new Set();
  const get = () => value;
  const subscribe = (listener) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    subscribe,
    set(next) {
      if (Object.is(next, value)) return;
      value = next;
      for (const listener of [...listeners]) listener();
    },
    use: () => useSyncExternalStore(subscribe, get, () => initial),
  };
}
