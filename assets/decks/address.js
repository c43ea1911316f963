// The address says which deck is open, so Back and a reload lead where one expects.
import { createElement, useEffect, useRef, useSyncExternalStore } from "react";
import { useLocation, useNavigate } from "react-router";

const never = () => () => {};
let navigate = null;

/** One value of the address's query. It is empty while the prerendered page comes to life. */
export function useQueryValue(name) {
  const value = new URLSearchParams(useLocation().search).get(name) ?? "";
  return useSyncExternalStore(
    never,
    () => value,
    () => "",
  );
}

export const useOpenedDeck = () => useQueryValue("deck");

export const goTo = (address, options) => navigate(address, options);

export const inAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** Keeps a value in the address, with no new step in the history. */
export function keepInAddress(name, value) {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/** Another `screen` takes away the control that was just used, and the focus would go with it. */
export function DecksPage({ screen, ref: _, ...props }) {
  const ref = useRef();
  const last = useRef(screen);
  navigate = useNavigate();
  useEffect(() => {
    const hasMoved = last.current !== screen;
    last.current = screen;
    if (!hasMoved) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) ref.current.focus({ preventScroll: true });
  }, [screen]);
  return createElement("div", { ...props, ref, tabIndex: -1 });
}
