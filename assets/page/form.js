// A form whose fields keep their own text, so that typing never waits for a server.
import { createElement } from "react";

// Far past every limit, so that its message still comes, but a pasted book is not sent.
const LONGEST_VALUE = 2000;

/** The texts of these forms' fields, by name. */
export function fieldsOf(...forms) {
  const fields = forms.flatMap((form) => [...new FormData(form)]);
  return Object.fromEntries(fields.map(([name, text]) => [name, text.slice(0, LONGEST_VALUE)]));
}

export function Form({ onSend, ...props }) {
  function onSubmit(event) {
    event.preventDefault();
    onSend(fieldsOf(event.currentTarget));
  }
  return createElement("form", { ...props, onSubmit, noValidate: true });
}
