import { useEffect, useState } from "react";

/** Has its children once it has been on the page for `milliseconds`. */
export function Delayed({ milliseconds, children }) {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setIsDue, milliseconds, true);
    return () => clearTimeout(timer);
  }, [milliseconds]);
  return isDue ? children : null;
}
