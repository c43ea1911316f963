import { useEffect, useRef } from "react";
import { settings } from "../settings.js";

const TEXT_FIELDS =
  "textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=file])";

/** Whether a key press is meant for the game, not for the browser, a text field or a dialog. */
export function isGameKey(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = event.target.isContentEditable || event.target.closest?.(TEXT_FIELDS);
  // The win dialog is part of the game, and R restarts from it.
  const covered = document.querySelector("dialog[open]:not([data-game-keys])");
  const isOthers = modified || typing || covered || event.repeat || event.isComposing;
  return settings.get().shortcuts && !isOthers;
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
