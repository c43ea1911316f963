// The face of a round's clock.
import { createElement, useEffect, useRef, useState } from "react";
import { everySecond } from "../clocks.js";
import { useGame } from "../host/game_host.js";
import { message } from "../messages/message.js";
import { Say } from "../messages/say.js";

const JITTER_MS = 600;

export function Ticking({ timer }) {
  const { elapsed, running } = timer;
  // Only the host knows whether the time without it counts, so the face stands still till then.
  const live = useGame().status === "live";
  const start = useRef(null);
  const [seconds, setSeconds] = useState(null);

  useEffect(() => {
    if (!running) setSeconds(null);
    if (!running || !live) {
      start.current = null;
      return;
    }
    // A slow answer only seems to say that the round began later, so the clock does not go back.
    const told = performance.now() - elapsed;
    const later = told - (start.current ?? -Infinity);
    if (later < 0 || later > JITTER_MS) start.current = told;
    return everySecond(start.current, setSeconds);
  }, [elapsed, running, live]);

  const count = (running ? seconds : null) ?? Math.floor(elapsed / 1000);
  return createElement(Say, { text: message("count.seconds", { count }) });
}
