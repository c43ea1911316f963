// The board as it should look while actions are still on their way to the host.
// This only draws ahead: the host's next view replaces it, whatever that says.

export const TURNING = "t";
export const DOWN = "d";

const turning = (view, place) => ({
  marks: [...view.marks].map((m, at) => (at === place && m === DOWN ? TURNING : m)).join(""),
  turnable: Math.max(0, view.turnable - 1),
  held: false,
});

const dealt = (view) => ({ round: view.round + 1, marks: DOWN.repeat(view.marks.length) });

/** `expected` is what the rules say of each action but a card's turn: see `Expectation`. */
export function foreseePairs(expected) {
  function change(view, { type, place }) {
    if (type === "turn") return turning(view, place);
    const { needs, deals, view: fields } = expected[type] ?? {};
    return needs?.every((field) => view[field]) && { ...(deals && dealt(view)), ...fields };
  }

  return (view, actions, live) => {
    const ahead = { ...view };
    for (const action of actions) Object.assign(ahead, change(ahead, action));
    return live ? ahead : { ...ahead, turnable: 0, held: false };
  };
}
