// Word that a deck has changed, for this tab and for the browser's others.
const listeners = new Set();
let channel = null;

function tell(id) {
  for (const listener of [...listeners]) listener(id);
}

// Not opened on import, as it would keep the prerendering from ending.
function tabs() {
  channel ??= Object.assign(new BroadcastChannel("matchflip.decks"), {
    onmessage: ({ data }) => tell(data),
  });
  return channel;
}

export function announceChange(id) {
  tabs().postMessage(id);
  tell(id);
}

/** Calls `listener` with the id of each deck that changes in any tab. Returns what ends that. */
export function onChange(listener) {
  tabs();
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
