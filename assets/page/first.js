// Inlined in the document's head, to run before any other script.
{
  // Reflex and its router use storage unguarded, so a blocked area gets a stand-in.
  const standIn = (area, setItem) => {
    const items = new Map();
    const value = {
      length: 0,
      key: () => null,
      getItem: (key) => items.get(key) ?? null,
      setItem: setItem ?? ((key, item) => items.set(key, String(item))),
      removeItem: (key) => items.delete(key),
    };
    Object.defineProperty(window, area, { value, configurable: true });
  };
  try {
    sessionStorage.setItem("matchflip.probe", "");
    sessionStorage.removeItem("matchflip.probe");
  } catch {
    standIn("sessionStorage");
  }
  try {
    localStorage.getItem("matchflip.probe");
  } catch (refusal) {
    standIn("localStorage", () => {
      throw refusal;
    });
  }
  // A returning player has the font cached, and need not see the page change typeface.
  if (navigator.serviceWorker?.controller) document.documentElement.dataset.font = "";
}
