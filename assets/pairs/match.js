// The browser's share of Match: drawing ahead, and two lists' text and arrow keys.
import { createElement, useRef } from "react";
import { useFittedText } from "./fit_text.js";

const [OPEN, CHOSEN, WRONG, MATCHED] = "ouwm";

const choosing =
  ({ fronts, shares }) =>
  (marks, place) => {
    const isInSameList = (at) => shares.length > 0 && at < fronts === place < fronts;
    function after(mark, at) {
      if (at === place) return mark === CHOSEN ? OPEN : CHOSEN;
      return mark === WRONG || (mark === CHOSEN && isInSameList(at)) ? OPEN : mark;
    }
    return [...marks].map((mark, at) => (mark === MATCHED ? mark : after(mark, at))).join("");
  };

/** In Match, a tapped card looks chosen until the host has judged it. */
export const foreseeAny = (foreseePairs) => (view, actions, live) => {
  if (!view.layout?.fronts) return foreseePairs(view, actions, live);
  const places = actions.filter(({ type }) => type === "turn").map(({ place }) => place);
  return {
    ...view,
    marks: places.reduce(choosing(view.layout), view.marks),
    turnable: live ? view.turnable : 0,
  };
};

/** The arrow keys, for two lists of which the first has `fronts` cards. */
export const inLists = (fronts) => (place, key, _columns, count) => {
  const [first, last] = place < fronts ? [0, fronts - 1] : [fronts, count - 1];
  return {
    ArrowLeft: Math.min(place - first, fronts - 1),
    ArrowRight: fronts + place - first,
    ArrowUp: Math.max(first, place - 1),
    ArrowDown: Math.min(last, place + 1),
    Home: 0,
    End: count - 1,
  }[key];
};

const largest = ({ clientWidth }) => Math.min(13 + clientWidth / 45, 26);

/** All cards share the largest size of text at which the lists fit. Past that, they scroll. */
export function FittedLists({ faces, ...props }) {
  const ref = useRef();
  useFittedText(ref, JSON.stringify(faces), largest);
  return createElement("div", { ...props, ref });
}
