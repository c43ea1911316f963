// Languages by the names that the browser has for them.

/** `{tag, name}` for each tag, once, in the order of their names in `language`. */
export function namedLanguages(tags, language) {
  const names = new Intl.DisplayNames(language, { type: "language" });
  function nameOf(tag) {
    try {
      return names.of(tag);
    } catch {
      return tag;
    }
  }
  return [...new Set(tags.filter(Boolean))]
    .map((tag) => ({ tag, name: nameOf(tag) }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
}
