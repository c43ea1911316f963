// What is left of a turn. It counts down from the server's figure, and never reads the date.
import { createElement, useEffect, useState } from "react";

const HURRY_MS = 5000;

export function TurnClock({ left, whole, go, ...props }) {
  const [now, setNow] = useState(left);
  useEffect(() => {
    const end = performance.now() + left;
    const tick = () => setNow(Math.ceil(Math.max(0, end - performance.now()) / 1000) * 1000);
    const ticking = setInterval(tick, 200);
    tick();
    return () => clearInterval(ticking);
  }, [left, go]);
  return createElement(
    "span",
    { ...props, style: { "--left": now / whole }, "data-hurry": now <= HURRY_MS || undefined },
    Math.ceil(now / 1000),
  );
}
