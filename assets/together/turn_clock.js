// What is left of a turn, as a number in a ring.
import { createElement } from "react";
import { useSecondsLeft } from "../clocks.js";

const HURRY_SECONDS = 5;

export function TurnClock({ left, whole, go, ...props }) {
  const seconds = useSecondsLeft(left, go);
  const style = { "--left": (1000 * seconds) / whole };
  const hurry = seconds <= HURRY_SECONDS || undefined;
  return createElement("span", { ...props, style, "data-hurry": hurry }, seconds);
}
