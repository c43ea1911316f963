// The page's screens replace one another, and its forms share their fields.

// Far past every limit, so that its message still comes, but a pasted book is not sent.
const LONGEST_VALUE = 2000;

/** Every field on the page, by name. */
export function pageFields() {
  const fields = [...document.forms].flatMap((form) => [...new FormData(form)]);
  return Object.fromEntries(fields.map(([name, text]) => [name, text.slice(0, LONGEST_VALUE)]));
}

/** Starts a screen at its top, and picks up the focus that the last one took away with it. */
export function enterScreen() {
  scrollTo(0, 0);
  if (document.activeElement !== document.body) return;
  document.querySelector('[data-card][tabindex="0"], h1')?.focus({ preventScroll: true });
}

export function focusField(name) {
  document.querySelector(`[name="${name}"]`)?.focus();
}
