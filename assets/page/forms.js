// A page's fields keep their own text until they are sent, so typing never waits for a host.
import { createElement } from "react";

// Far past every limit, so that its message still comes, but a pasted book is not sent.
const LONGEST_VALUE = 2000;

/** Every field of the page's forms, by name, and the language for a model to write in. */
export function pageFields() {
  const fields = [...document.forms].flatMap((form) => [...new FormData(form)]);
  fields.push(["page_language", document.documentElement.lang]);
  return Object.fromEntries(fields.map(([name, text]) => [name, text.slice(0, LONGEST_VALUE)]));
}

export function Form({ onSend, ...props }) {
  function onSubmit(event) {
    event.preventDefault();
    onSend(pageFields());
  }
  return createElement("form", { ...props, onSubmit, noValidate: true });
}

export function focusField(name) {
  document.querySelector(`[name="${name}"]`)?.focus();
}
