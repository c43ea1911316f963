// The board as it should look while actions are still on their way to the host.
// This only draws ahead: the host's next view replaces it, whatever that says.

export const TURNING = "t";
const DOWN = "d";
const STOPPED = { elapsed: 0, running: false };

const AHEAD = {
  turn: (view, { place }) => ({
    marks: [...view.marks].map((m, at) => (at === place && m === DOWN ? TURNING : m)).join(""),
    turnable: Math.max(0, view.turnable - 1),
    held: false,
  }),
  peek: (view) => (view.peek && view.turnable ? { peek: false, turnable: 0, held: false } : {}),
  restart: (view) => ({
    round: view.round + 1,
    deck: view.deck.map(() => ""),
    marks: DOWN.repeat(view.deck.length),
    turnable: 2,
    held: false,
    moves: 0,
    matches: 0,
    timer: STOPPED,
    peek: true,
    result: null,
  }),
};

export function foreseePairs(view, pending, live) {
  if (!live) return { ...view, turnable: 0, held: false };
  const ahead = (shown, action) => ({ ...shown, ...AHEAD[action.type]?.(shown, action) });
  return pending.reduce(ahead, view);
}
