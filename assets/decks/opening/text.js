import { chardet } from "jschardet";
import { Unreadable } from "./answer.js";
import { MOST_TEXT_BYTES } from "./limits.js";
import { normalised } from "./normalised.js";

// Those that spreadsheets save in, from the detector's name for each to the browser's.
const ENCODINGS = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp874: "windows-874",
  cp932: "shift_jis",
  cp949: "euc-kr",
  big5hkscs: "big5",
  gb18030: "gb18030",
  ...Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((n) => [`cp125${n}`, `windows-125${n}`])),
};
const DETECTION = {
  includeEncodings: Object.keys(ENCODINGS),
  compatNames: false,
  maxBytes: MOST_TEXT_BYTES,
};

export async function openText(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_TEXT_BYTES).arrayBuffer());
  const { encoding } = chardet.detect(bytes, DETECTION);
  if (!ENCODINGS[encoding]) throw new Unreadable("unknown");
  const text = normalised(new TextDecoder(ENCODINGS[encoding]).decode(bytes));
  const isCut = file.size > MOST_TEXT_BYTES;
  return { text: isCut ? text.slice(0, text.lastIndexOf("\n")) : text, isCut };
}
