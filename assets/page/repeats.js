// One press is one press. A double click would pay for two hints, and a held Enter would press
// "Play Again" as soon as it has the focus.

// Safari on a phone numbers every click 1.
const DOUBLE_TAP_MS = 350;
// These are meant to be pressed in quick succession.
const QUICK = "[data-card], [data-pads] button";

let last = { button: null, at: -Infinity };
let byTouch = false;

function ignoreSecondClick(event) {
  const button = event.target.closest?.("button");
  // A key's click is numbered 0.
  if (!button || event.detail === 0) return;
  const isDoubleTap =
    byTouch && button === last.button && event.timeStamp - last.at < DOUBLE_TAP_MS;
  // The first click may have taken its button away, and left a card under the second.
  const isMeant = button.matches(QUICK) && last.button?.matches(QUICK);
  if ((event.detail > 1 || isDoubleTap) && last.button && !isMeant) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { button, at: event.timeStamp };
  }
}

function ignoreHeldEnter(event) {
  if (event.repeat && event.key === "Enter" && event.target.closest?.("button")) {
    event.preventDefault();
  }
}

/** Returns what ends it. */
export function ignoreRepeats() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const notePointer = (event) => {
    byTouch = event.pointerType === "touch";
  };
  addEventListener("pointerdown", notePointer, options);
  addEventListener("click", ignoreSecondClick, options);
  addEventListener("keydown", ignoreHeldEnter, options);
  return () => listening.abort();
}
