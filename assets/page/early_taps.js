// Taps that came before the page could take them. first.js holds them, marked `data-early`.

/** Whether a game on the page is still waiting for its first view. */
const isOpening = () => document.querySelector("[data-host=opening]") !== null;

/** Makes each held tap again, in their order. Those that are still too early are held again. */
export function replayEarlyTaps() {
  document.documentElement.dataset.live = "";
  const held = [...document.querySelectorAll("[data-early]")];
  for (const button of held.sort((one, other) => one.dataset.early - other.dataset.early)) {
    if (isOpening() && button.closest("main")) continue;
    delete button.dataset.early;
    button.click();
  }
}
