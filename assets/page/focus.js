/** Picks up a focus that went with the control that had it, and gives it to the first match. */
export function focusFirst(selector) {
  if (document.activeElement !== document.body) return;
  // Under a finger, a ring would make the card look chosen.
  const ring = matchMedia("(pointer: coarse)").matches ? { focusVisible: false } : {};
  document.querySelector(selector)?.focus({ preventScroll: true, ...ring });
}
