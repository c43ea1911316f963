import { createElement, useRef } from "react";
import { useToy } from "./toy.js";

// A click this soon after a finger or a mouse button is only its echo.
const ECHO_MS = 800;

/** A pad counts as the finger lands. Keys and screen readers send only a click, which does too. */
export function SimonPad({ pad, className, children, ref: _, ...props }) {
  const { phase, lit, touch, press } = useToy();
  const pointed = useRef(-Infinity);
  const touched = touch?.pad === pad;
  return createElement(
    "button",
    {
      ...props,
      id: pad,
      type: "button",
      className: [className, lit === pad && "flash", touched && "userFlash"]
        .filter(Boolean)
        .join(" "),
      "aria-disabled": phase !== "turn",
      onPointerDown(event) {
        pointed.current = event.timeStamp;
        if (event.button === 0) press(pad);
      },
      onPointerUp: (event) => (pointed.current = event.timeStamp),
      onKeyDown: () => (pointed.current = -Infinity),
      onClick: (event) => event.timeStamp - pointed.current > ECHO_MS && press(pad),
      // With the focus on a pad, Space and Enter would not start the next game.
      onMouseDown: (event) => event.preventDefault(),
      onContextMenu: (event) => event.preventDefault(),
    },
    children,
    touched && createElement("span", { key: touch.number, className: "simon-ripple" }),
  );
}
