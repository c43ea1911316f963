// The board's focus and taps: one tab stop, arrow keys, and one turn for each touch.
import { createContext, createElement, useContext, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";

const CLICK_AFTER_TOUCH_MS = 700;

const FocusedPlace = createContext(0);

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

export function CardGrid({ columns, marks, turnable, held, onTurn, children, ...props }) {
  const ref = useRef();
  const lastTouch = useRef(-Infinity);
  const [wanted, setFocused] = useState(0);
  const focused = wanted < marks.length ? wanted : 0;
  const focus = (place) => ref.current.querySelector(`[data-card="${place}"]`)?.focus();

  // A control that has just been used up, such as Peek, would otherwise drop the focus.
  useLayoutEffect(() => {
    if (document.activeElement?.disabled) focus(focused);
  });

  function tap(place) {
    const counts = held ? place in [...marks] : turnable > 0 && marks[place] === "d";
    // Rendered at once, so that the next finger of the same instant finds this card taken.
    if (counts) flushSync(() => onTurn(place));
  }

  const handlers = {
    // Browsers send no click for touches that overlap, as two quick thumbs' do.
    onPointerUp(event) {
      if (event.pointerType !== "touch" || !endsOnItsCard(event)) return;
      lastTouch.current = event.timeStamp;
      tap(placeOf(event));
    },
    onClick(event) {
      const echo = event.detail > 0 && event.timeStamp - lastTouch.current < CLICK_AFTER_TOUCH_MS;
      if (!echo) tap(placeOf(event));
    },
    onPointerDown(event) {
      if (event.pointerType !== "touch") lastTouch.current = -Infinity;
    },
    onFocus: (event) => setFocused(placeOf(event)),
    onKeyDown(event) {
      const target = moved(placeOf(event), event.key, columns, marks.length);
      if (target === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      focus(target);
    },
  };
  const cards = createElement(FocusedPlace, { value: focused }, children);
  return createElement("div", { ...props, ...handlers, ref }, cards);
}

export function CardButton({ place, ...props }) {
  const tabIndex = useContext(FocusedPlace) === place ? 0 : -1;
  return createElement("button", { ...props, type: "button", "data-card": place, tabIndex });
}
