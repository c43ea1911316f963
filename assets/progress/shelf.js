// Progress's corner of localStorage, which may be blocked or full. Nothing here throws.

// The version is in the key too, so a tab left open on an old release never meets a newer format.
export const PROGRESS = "matchflip.progress.v1";
export const SUMMARY = `${PROGRESS}.summary`;
export const JOURNAL = `${PROGRESS}.journal.`;
export const ASIDE = "matchflip.progress.aside.";
const PROBE = "matchflip.progress.probe";

function attempt(use, otherwise) {
  try {
    return use(window.localStorage);
  } catch {
    return otherwise;
  }
}

export const read = (key) => attempt((storage) => storage.getItem(key), null);

export const remove = (key) => attempt((storage) => storage.removeItem(key));

export const keys = (prefix) =>
  attempt((storage) => Object.keys(storage), []).filter((key) => key.startsWith(prefix));

/** Whether `text` was stored. */
export const write = (key, text) =>
  attempt((storage) => {
    storage.setItem(key, text);
    return true;
  }, false);

/** Whether there is room for about one more win. */
export function hasRoom() {
  const fitted = write(PROBE, " ".repeat(1000));
  remove(PROBE);
  return fitted;
}

/** Moves a value to a key that nothing writes to again. If no copy fits, it stays where it is. */
export function setAside(key, text) {
  const isKept =
    keys(ASIDE).some((aside) => read(aside) === text) || write(ASIDE + uniqueName(), text);
  if (isKept) remove(key);
  return isKept;
}

// crypto.randomUUID does not exist on plain-HTTP pages.
export const uniqueName = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
