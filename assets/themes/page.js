// What the themes page does around its game: links, Back, recent boards, pictures, focus and leaving.
import { createElement, useEffect, useLayoutEffect, useRef } from "react";
import { onServer } from "../host/connection.js";
import { useGame } from "../host/game_host.js";
import { useBackToForm } from "./back.js";
import { readRecentBoards, rememberBoard } from "./recent.js";

/** `address` is the site's public one, or empty for the page's own. */
export const boardLink = (address, code) =>
  `${address || location.origin}${location.pathname}#${code}`;

function useBoardLink(act, live, matchHistory) {
  useEffect(() => {
    if (!live) return;
    function follow() {
      const code = location.hash.slice(1);
      if (!code) return;
      // Without the link in the address, a reload goes on with the round.
      history.replaceState(history.state, "", location.pathname + location.search);
      matchHistory();
      act({ type: "bring", code });
    }
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [act, live]);
}

/** A new phase takes away the control that was just used, and the focus would go with it. */
function useFocusOnArrival(ref, phase, live) {
  const last = useRef(null);
  const screen = phase === "won" ? "playing" : phase;
  useEffect(() => {
    if (!live) return;
    const hasMoved = last.current !== null && last.current !== screen;
    last.current = screen;
    if (!hasMoved) return;
    scrollTo(0, 0);
    const start = "[data-card][tabindex='0'], main:not([hidden]) h1[tabindex]";
    ref.current.querySelector(start)?.focus({ preventScroll: true });
  }, [ref, screen, live]);
}

/** The coach's link names the size that it offers. */
function chooseLinkedSize() {
  const size = new URLSearchParams(location.search).get("difficulty");
  for (const choice of document.getElementsByName("difficulty")) {
    if (choice.value === size) choice.checked = true;
  }
}

export function ThemesPage({ ref: _, ...props }) {
  const { view, status, act } = useGame();
  const { phase, look, pictures } = view;
  const isChoosing = view.cards.length > 0;
  const ref = useRef();
  const isLoading = useRef();
  isLoading.current = phase === "loading";

  const isAway = status === "opening" ? null : phase !== "landing";
  const matchHistory = useBackToForm(isAway, () => act({ type: "leave" }));
  useBoardLink(act, status === "live", matchHistory);
  useFocusOnArrival(ref, phase, status === "live");
  useEffect(readRecentBoards, []);
  useEffect(chooseLinkedSize, []);
  useEffect(() => {
    if (look && !isChoosing) rememberBoard(look);
  }, [look?.code, isChoosing]);
  // Fetched as they are made, and never because a card turned.
  useEffect(() => {
    for (const address of pictures) new Image().src = onServer(address);
  }, [pictures]);
  // A layout effect ends before the host's own effect closes it.
  useLayoutEffect(() => () => void (isLoading.current && act({ type: "cancel" })), [act]);

  return createElement("div", { ...props, ref, "data-themes": "", "data-phase": phase });
}
