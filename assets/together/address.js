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

/** Keeps `code` in the address, with no new step in the history. */
export function CodeInAddress({ code }) {
  const { key } = useLocation();
  useEffect(() => {
    const address = new URL(location.href);
    if (code) address.searchParams.set("code", code);
    else address.searchParams.delete("code");
    history.replaceState(history.state, "", address);
  }, [code, key]);
  return null;
}
