// The player's own time of day, and the wait for the next daily board.
import { useEffect, useRef, useState } from "react";

/** What the clock on the player's wall shows, as milliseconds since 1970. */
export function wallClock() {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}

/** Counts `left` ms down as 5:07:09, from elapsed time. */
export function Countdown({ left }) {
  const [seconds, setSeconds] = useState(Math.ceil(left / 1000));
  useEffect(() => {
    const end = performance.now() + left;
    const tick = () => setSeconds(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const ticking = setInterval(tick, 250);
    tick();
    return () => clearInterval(ticking);
  }, [left]);
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

/** Rings once, `left` ms from now, unless that is 0. */
export function Alarm({ left, onRing }) {
  const latest = useRef();
  latest.current = onRing;
  useEffect(() => {
    if (!left) return;
    const alarm = setTimeout(() => latest.current(), left + 50);
    return () => clearTimeout(alarm);
  }, [left]);
  return null;
}
