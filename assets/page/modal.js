import { createElement, useLayoutEffect, useRef } from "react";

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, [tabindex='0']";

// Left alone, Tab would leave a modal dialog for the browser's own controls.
function wrapTab(event) {
  if (event.key !== "Tab") return;
  const stops = [...event.currentTarget.querySelectorAll(FOCUSABLE)].filter(
    (stop) => stop.getClientRects().length,
  );
  if (event.shiftKey) stops.reverse();
  if (event.target !== stops.at(-1) && event.target !== event.currentTarget) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** A dialog that is open while it is mounted, or until it is dismissed: if `light`, by any click outside. */
export function Modal({ light, ref: _, ...props }) {
  const ref = useRef();
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector("[data-autofocus]")?.focus();
    return () => {
      dialog.close();
      // React puts the focus back where it was at the end of its own commit.
      queueMicrotask(() => document.activeElement === document.body && opener.focus());
    };
  }, []);
  // A click on the dimmed page comes to the dialog, from outside its box.
  function onClick({ target, clientX: x, clientY: y }) {
    const { left, right, top, bottom } = ref.current.getBoundingClientRect();
    const isOutside = target === ref.current && (x < left || x > right || y < top || y > bottom);
    if (target.closest("[data-dismiss]") || (isOutside && light)) ref.current.close();
  }
  return createElement("dialog", { ...props, ref, onClick, onKeyDown: wrapTab });
}
