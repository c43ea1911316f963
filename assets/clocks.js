// Clocks on the page. They go on from a host's figure by elapsed time, and never by the date.
import { createElement, useEffect, useRef, useState } from "react";

/** What the clock on the player's wall shows, as milliseconds since 1970. */
export function wallClock() {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}

/** Calls `show(seconds)` with the whole seconds since `moment`, as they pass. Returns its stop. */
export function everySecond(moment, show) {
  let next;
  const tick = () => {
    const passed = performance.now() - moment;
    const seconds = Math.floor(passed / 1000);
    show(seconds);
    next = setTimeout(tick, (seconds + 1) * 1000 - passed);
  };
  tick();
  return () => clearTimeout(next);
}

/** The seconds that remain of `left` ms, counted afresh whenever that or `key` changes. */
export function useSecondsLeft(left, key) {
  const [seconds, setSeconds] = useState(Math.ceil(left / 1000));
  useEffect(
    () => everySecond(performance.now() + left, (since) => setSeconds(Math.max(0, -since))),
    [left, key],
  );
  return seconds;
}

/** Counts `left` ms down as 5:07:09. */
export function Countdown({ left, ...props }) {
  const seconds = useSecondsLeft(left);
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const time = `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
  return createElement("span", props, time);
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
