// The theme form. Its fields keep their own text, so typing never waits for a server.
import { createElement } from "react";

// Far past any theme, so that its message still comes, but a pasted book is not sent.
const LONGEST_VALUE = 2000;

export function ThemeForm({ onSend, ...props }) {
  function onSubmit(event) {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)];
    onSend(Object.fromEntries(fields.map(([name, text]) => [name, text.slice(0, LONGEST_VALUE)])));
  }
  return createElement("form", { ...props, onSubmit, noValidate: true });
}

/** Puts a pressed suggestion into its form's theme field. */
export function suggest({ currentTarget: button }) {
  button.form.elements.theme.value = button.value;
}

/** One spelling for all that differ only by case or Unicode form. */
export const foldTheme = (theme) => theme.normalize("NFKC").toUpperCase().toLowerCase();
