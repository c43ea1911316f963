// Plays Simon's sequence by the browser's own clock, so that the network cannot bend its rhythm.

// Time to look up before the first flash.
const LEAD_IN_MS = 450;
// The least that a flash, or the dark between two, lasts when the page has stalled.
const SHORTEST_MS = 80;
const TOLERATED_LATENESS_MS = 40;

/** Calls `light(pad)` and `light(null)` for each step, then `done()`. Returns what stops it. */
export function playBack({ pads, gap, lit }, light, done) {
  let due = performance.now() + LEAD_IN_MS;
  let timer = setTimeout(flash, LEAD_IN_MS, 0);

  // After a stall the rest plays late. Catching up would swallow a flash, or join two into one.
  function flash(step) {
    if (performance.now() - due > TOLERATED_LATENESS_MS) due = performance.now();
    light(pads[step]);
    timer = setTimeout(darken, Math.max(due + lit - performance.now(), SHORTEST_MS), step);
  }

  function darken(step) {
    light(null);
    if (step === pads.length - 1) return done();
    due = Math.max(due + gap, performance.now() + SHORTEST_MS);
    timer = setTimeout(flash, due - performance.now(), step + 1);
  }

  return () => clearTimeout(timer);
}
