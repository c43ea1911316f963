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
  // A button that is pressed before the page or its game is live shows that it waits, and
  // early_taps.js presses it again.
  const hold = (event) => {
    const button = event.target.closest?.("button");
    const waits = button?.closest("main") && document.querySelector("[data-host=opening]");
    if (!button || ("live" in document.documentElement.dataset && !waits)) return;
    event.preventDefault();
    event.stopPropagation();
    button.dataset.early ??= performance.now();
  };
  addEventListener("click", hold, true);
  // A returning player has the font cached, and need not see the page change typeface.
  if (navigator.serviceWorker?.controller) document.documentElement.dataset.font = "";
}
