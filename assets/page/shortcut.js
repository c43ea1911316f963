import { useEffect, useRef } from "react";
import { settings } from "../settings.js";

const TEXT_FIELDS =
  "textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=file])";

/** Whether a key press is meant for the game, not for the browser or a text field. */
export function isGameKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = event.target.isContentEditable || event.target.closest?.(TEXT_FIELDS);
  return settings.get().shortcuts && !(modified || typing || event.repeat || event.isComposing);
}

function letterOf({ key = "", code = "" }) {
  // A keyboard with another alphabet still has the key in its usual place.
  const foreign = key.length === 1 && key > "\x7f" && code.startsWith("Key");
  return (foreign ? code.slice(3) : key).toLowerCase();
}

export function Shortcut({ letter, onPress }) {
  const latest = useRef();
  latest.current = onPress;
  useEffect(() => {
    const listen = (event) => letterOf(event) === letter && isGameKey(event) && latest.current();
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [letter]);
  return null;
}
