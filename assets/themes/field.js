// The field that a theme is typed in.
import { useEffect, useState } from "react";

/** Puts a pressed suggestion into its form's theme field. */
export function suggest({ currentTarget: button }) {
  const field = button.form.elements.theme;
  field.value = button.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Whether the field has changed since a form was last sent. */
export function useIsThemeEdited() {
  const [isEdited, setIsEdited] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener(
      "input",
      ({ target }) => target.name === "theme" && setIsEdited(true),
      options,
    );
    addEventListener("submit", () => setIsEdited(false), options);
    return () => listening.abort();
  }, []);
  return isEdited;
}

/** One spelling for all that differ only by case or Unicode form. */
export const foldTheme = (theme) => theme.normalize("NFKC").toUpperCase().toLowerCase();
