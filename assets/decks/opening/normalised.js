// Joiners stay, since emoji and several scripts need them.
const UNSEEN = /[^\P{Cc}\t\n]|[\u00ad\u200b\u202a-\u202e\u2060\ufeff]|\p{Cs}/gu;

/** Text as the rules take it: one form for each letter, space and line end, and nothing unseen. */
export const normalised = (text) =>
  text
    .replace(/\r\n?/g, "\n")
    // The wide space of East Asian text often parts two sides.
    .replaceAll("\u3000", "  ")
    .replace(/[^\S\t\n\ufeff]/g, " ")
    .replace(UNSEEN, "")
    .normalize();

/** The start of a text, with no half of an emoji at its end. */
export const cut = (text, most) =>
  text.length > most ? text.slice(0, most).replace(/\p{Cs}$/u, "") : text;
