// Browser storage that may be blocked, full or damaged without stopping a game.

function storage(area) {
  return {
    /** The JSON under `key`, or null if there is none that can be read. */
    read(key) {
      try {
        return JSON.parse(window[area].getItem(key));
      } catch {
        return null;
      }
    },
    /** Stores JSON, or removes it when given null. Returns whether that worked. */
    write(key, value) {
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export const deviceStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");

function standIn(area, setItem) {
  const items = new Map();
  const value = {
    length: 0,
    key: () => null,
    getItem: (key) => items.get(key) ?? null,
    setItem: setItem ?? ((key, item) => items.set(key, String(item))),
    removeItem: (key) => items.delete(key),
    clear: () => items.clear(),
  };
  Object.defineProperty(window, area, { value, configurable: true });
}

// Reflex itself reads both areas unguarded, and cannot connect unless it can store its token.
if (typeof window !== "undefined") {
  if (!tabStorage.write("matchflip.probe", 1)) standIn("sessionStorage");
  tabStorage.write("matchflip.probe", null);
  try {
    localStorage.getItem("matchflip.probe");
  } catch (refusal) {
    standIn("localStorage", () => {
      throw refusal;
    });
  }
}
