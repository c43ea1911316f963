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
