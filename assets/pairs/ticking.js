// The clock's face. It counts on from the host's elapsed time, and never reads the date.
import { useEffect, useRef, useState } from "react";

const JITTER_MS = 600;

export function Ticking({ timer }) {
  const { elapsed, running } = timer;
  const start = useRef(null);
  const [seconds, setSeconds] = useState(null);

  useEffect(() => {
    if (!running) {
      start.current = null;
      setSeconds(null);
      return;
    }
    // A slow answer only seems to say that the round began later, so the clock does not go back.
    const told = performance.now() - elapsed;
    const later = told - (start.current ?? -Infinity);
    if (later < 0 || later > JITTER_MS) start.current = told;
    let next;
    const tick = () => {
      const passed = performance.now() - start.current;
      setSeconds(Math.floor(passed / 1000));
      next = setTimeout(tick, 1000 - (passed % 1000));
    };
    tick();
    return () => clearTimeout(next);
  }, [elapsed, running]);

  return `${(running ? seconds : null) ?? Math.floor(elapsed / 1000)}s`;
}
