// A language other than English, in which the packs' English words give way too.
import { createLanguage } from "./format.js";
import { message } from "./message.js";

/** `catalogue` and `emojiNames` are the language's two files, which bridge/translations.py makes. */
export function createTranslation(tag, { direction, entries, packs }, emojiNames = {}) {
  const packNames = new Map(packs);
  const styles = {
    emoji: (label, { emoji }) => emojiNames[emoji.replaceAll("\ufe0f", "")] ?? label,
    pack: (name) => packNames.get(name) ?? name,
    voice: (_, { number }) => words(message(`hint.plain.${number}`)),
  };
  // Browsers differ on Arabic's digits, and a plain `{x}` is always in Western ones.
  const { words, parts } = createLanguage(`${tag}-u-nu-latn`, entries, styles);
  return { tag, direction, words, parts };
}
