// A board has an entry of its own in the tab's history, so that Back returns to the form.
import { useEffect, useRef } from "react";

const isBoardEntry = () => history.state?.isBoard === true;

/** `isAway` is whether anything but the form shows, or null until a host has said. */
export function useBackToForm(isAway, leave) {
  const latest = useRef();
  latest.current = { isAway, leave };
  const isSteppingBack = useRef(false);

  function matchHistory() {
    const { isAway } = latest.current;
    if (isAway === null || isSteppingBack.current || isAway === isBoardEntry()) return;
    if (isAway) return history.pushState({ ...history.state, isBoard: true }, "");
    isSteppingBack.current = true;
    history.back();
  }

  useEffect(matchHistory, [isAway]);
  useEffect(() => {
    const { pathname } = location;
    function onPopState() {
      const wasPlayer = !isSteppingBack.current;
      isSteppingBack.current = false;
      // Another page, or a board's link, is for others to follow.
      if (location.pathname !== pathname || location.hash) return;
      if (wasPlayer && latest.current.isAway && !isBoardEntry()) latest.current.leave();
      else matchHistory();
    }
    addEventListener("popstate", onPopState);
    return () => removeEventListener("popstate", onPopState);
  }, []);
  return matchHistory;
}
