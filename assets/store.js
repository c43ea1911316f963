import { useSyncExternalStore } from "react";

const whole = (value) => value;

/**
 * A value that lives outside React. `use` is its hook, and gives `initial` while prerendering.
 * With `use(pick)`, a component renders only when the part that it picks has changed.
 */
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
    use: (pick = whole) =>
      useSyncExternalStore(
        subscribe,
        () => pick(value),
        () => pick(initial),
      ),
  };
}
