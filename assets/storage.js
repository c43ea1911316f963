// Browser storage that may be blocked, full or damaged without stopping a game.

function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

function storage(area) {
  /** The text under `key`, or null if there is none. */
  const readText = (key) => attempt(() => window[area].getItem(key), null);

  /** Stores text, or removes it when given null. Returns whether that worked. */
  const writeText = (key, text) =>
    attempt(() => {
      if (text === null) window[area].removeItem(key);
      else window[area].setItem(key, text);
      return true;
    }, false);

  return {
    readText,
    writeText,
    /** The same for JSON. What cannot be parsed reads as null. */
    read: (key) => attempt(() => JSON.parse(readText(key)), null),
    write: (key, value) => writeText(key, value === null ? null : JSON.stringify(value)),
    remove: (key) => writeText(key, null),
    keys: (prefix) =>
      attempt(() => Object.keys(window[area]), []).filter((key) => key.startsWith(prefix)),
  };
}

export const deviceStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");
