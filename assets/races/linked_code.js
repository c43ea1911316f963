import { useEffect, useEffectEvent } from "react";
import { useLocation } from "react-router";

/** Tells of the code in each link that is followed to this page, even from this page itself. */
export function LinkedCode({ onCode }) {
  const followed = useLocation();
  const tell = useEffectEvent(onCode);
  useEffect(() => {
    const code = new URLSearchParams(followed.search).get("code");
    if (code) tell(code);
  }, [followed]);
  return null;
}
