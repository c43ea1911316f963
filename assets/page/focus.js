/** Picks up a focus that went with the control that had it, and gives it to the first match. */
export function focusFirst(selector) {
  if (document.activeElement !== document.body) return;
  document.querySelector(selector)?.focus({ preventScroll: true });
}
