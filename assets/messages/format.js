// Turns a message into words, with one language's catalogue and the browser's own grammar.

const PLACEHOLDER = /\{(\w+)(?::(\w+))?\}/;
const DAY_MS = 86_400_000;

/** A style that is neither here nor among `ownStyles` leaves its argument as it is. */
export function createLanguage(locale, entries, ownStyles) {
  // Each of these costs a slow phone milliseconds to make, and most pages need few.
  const made = {};
  const intl = (kind, options) => {
    const key = kind + JSON.stringify(options);
    made[key] ??= new Intl[kind](locale, options);
    return made[key];
  };

  const dated = (options) => (day) =>
    intl("DateTimeFormat", { ...options, timeZone: "UTC" }).format(day * DAY_MS);

  const styles = {
    number: (number) => intl("NumberFormat").format(number),
    ordinal(number) {
      const category = intl("PluralRules", { type: "ordinal" }).select(number);
      const id = `ordinal.${category}`;
      return words({ id: id in entries ? id : "ordinal.other", args: { number } });
    },
    // Between isolates, a right-to-left name cannot reorder the sentence round it.
    name: (name) => `\u2068${words(name)}\u2069`,
    names: (names) => intl("ListFormat").format(names.map(styles.name)),
    list: (items) => items.map(words).join(entries["list.separator"]),
    date: dated({ dateStyle: "medium" }),
    month: dated({ month: "long", year: "numeric" }),
    weekday: dated({ weekday: "narrow" }),
    ...ownStyles,
  };

  /** A message as strings, and between them whatever `slots` has for its arguments. */
  function parts({ id, args }, slots = {}) {
    // A newer release may have stored a message that this one does not have.
    const entry = entries[id] ?? "";
    const pattern =
      typeof entry === "string"
        ? entry
        : (entry[intl("PluralRules").select(args.count)] ?? entry.other);
    const [first, ...rest] = pattern.split(PLACEHOLDER);
    const found = [first];
    for (let at = 0; at < rest.length; at += 3) {
      const [name, style, after] = rest.slice(at, at + 3);
      found.push(slots[name] ?? (styles[style] ?? words)(args[name], args), after);
    }
    return found;
  }

  /** A message, a string or a number as a string. */
  function words(text) {
    return text?.id ? parts(text).join("") : String(text ?? "");
  }

  return { words, parts };
}
