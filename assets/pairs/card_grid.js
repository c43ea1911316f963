// The board's focus and taps: one tab stop, arrow keys, and one turn for each touch.
import { createContext, createElement, useContext, useLayoutEffect, useRef, useState } from "react";
import { useGame } from "../host/game_host.js";
import { giveHeadStart, tapped } from "../host/head_start.js";
import { createStore } from "../store.js";

const CLICK_AFTER_TOUCH_MS = 700;
// From right to left, the first column is on the right.
const MIRRORED = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

const FocusedPlace = createContext(null);

const placeOf = (event) => Number(event.target.closest("[data-card]")?.dataset.card ?? NaN);

function moved(place, key, columns, count) {
  const column = place % columns;
  const target = {
    ArrowLeft: column > 0 ? place - 1 : place,
    ArrowRight: column < columns - 1 ? place + 1 : place,
    ArrowUp: place - columns,
    ArrowDown: place + columns,
    Home: 0,
    End: count - 1,
  }[key];
  return target < 0 || target >= count ? place : target;
}

function endsOnItsCard({ target, clientX, clientY }) {
  const box = target.closest("[data-card]")?.getBoundingClientRect();
  return box && clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
}

/** `free` has the marks of the cards that take a tap, and `move` leads the arrow keys. */
export function CardGrid({ columns, marks, turnable, held, onTurn, children, ...rest }) {
  const { free = "d", move = moved, ...props } = rest;
  const ref = useRef();
  const isOpening = useGame().status === "opening";
  const lastTouch = useRef(-Infinity);
  const [focused] = useState(() => createStore(0));
  const ready = tapped.use((places) => turnable > places.length);
  const focus = (place) => ref.current.querySelector(`[data-card="${place}"]`)?.focus();

  useLayoutEffect(() => {
    if (focused.get() >= marks.length) focused.set(0);
    // A control that has just been used up, such as Peek, would otherwise drop the focus.
    if (document.activeElement?.disabled) focus(focused.get());
  });

  function tap(place) {
    const taken = tapped.get();
    const isFree = held && !taken.length ? place in [...marks] : free.includes(marks[place]);
    if (!isFree || taken.includes(place) || turnable <= taken.length) return;
    giveHeadStart(place);
    onTurn(place);
  }

  const handlers = {
    // Browsers send no click for touches that overlap, as two quick thumbs' do.
    onPointerUp(event) {
      if (event.pointerType !== "touch" || !endsOnItsCard(event)) return;
      lastTouch.current = event.timeStamp;
      tap(placeOf(event));
    },
    // The mouse events that imitate a touch, and the focus that they move, would delay the turn.
    // A tap that comes too early is held as a click.
    onTouchEnd: (event) => event.cancelable && !isOpening && event.preventDefault(),
    onClick(event) {
      const echo = event.detail > 0 && event.timeStamp - lastTouch.current < CLICK_AFTER_TOUCH_MS;
      if (!echo) tap(placeOf(event));
    },
    onPointerDown(event) {
      if (event.pointerType !== "touch") lastTouch.current = -Infinity;
    },
    onFocus: (event) => focused.set(placeOf(event)),
    onKeyDown(event) {
      const key = (document.dir === "rtl" && MIRRORED[event.key]) || event.key;
      const target = move(placeOf(event), key, columns, marks.length);
      if (target === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      focus(target);
    },
  };
  const cards = createElement(FocusedPlace, { value: focused }, children);
  return createElement("div", { ...props, ...handlers, "data-ready": ready, ref }, cards);
}

export function CardButton({ place, turned, ...props }) {
  const tabIndex = useContext(FocusedPlace).use((focused) => (focused === place ? 0 : -1));
  const isTapped = tapped.use((places) => places.includes(place));
  const hooks = { "data-card": place, "data-turned": turned || isTapped };
  return createElement("button", { ...props, ...hooks, type: "button", tabIndex });
}
