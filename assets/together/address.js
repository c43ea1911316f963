// The page's address says which room a tab is in, so that a reload or a copy of it leads there.
import { useEffect, useState } from "react";
import { useLocation } from "react-router";

/** The address's query. It is empty at first, as the prerendered page's was. */
export function useQuery() {
  const { search } = useLocation();
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  return mounted ? Object.fromEntries(new URLSearchParams(search)) : {};
}

/** With no new step in the history. An empty value is taken out. */
export function setInAddress(name, value) {
  const address = new URL(location.href);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** Keeps `code` in the address. */
export function CodeInAddress({ code }) {
  const { key } = useLocation();
  useEffect(() => {
    setInAddress("code", code);
    // The address of a room may be passed on, to browsers that do not have its deck.
    if (code) setInAddress("deck", "");
  }, [code, key]);
  return null;
}
