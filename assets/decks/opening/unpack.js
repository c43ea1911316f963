// ZIP and zstd, within one allowance for all that a file unpacks to.
import { unzipSync } from "fflate";
import { decompress } from "fzstd";
import { Unreadable } from "./answer.js";
import { MEGABYTE, MOST_UNPACKED_MB } from "./limits.js";

const ALLOWANCE = MOST_UNPACKED_MB * MEGABYTE;
const ZSTD_BLOCK = 128 * 1024;
const LARGEST_ZSTD_WINDOW = 128 * MEGABYTE;

/** The most that one zstd frame unpacks to. fzstd has no limit, so its blocks are counted first. */
function zstdBound(bytes) {
  const flags = bytes[4];
  const isOneSegment = (flags >> 5) & 1;
  if (!isOneSegment && 2 ** (10 + (bytes[5] >> 3)) > LARGEST_ZSTD_WINDOW) return Infinity;
  let at = 6 - isOneSegment + [0, 1, 2, 4][flags & 3] + [isOneSegment, 2, 4, 8][flags >> 6];
  let bound = 0;
  for (let isLast = false; !isLast; ) {
    if (!(at + 3 <= bytes.length)) throw new Unreadable("damaged");
    const header = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    const [kind, size] = [(header >> 1) & 3, header >> 3];
    isLast = header & 1;
    bound += kind === 2 ? ZSTD_BLOCK : size;
    at += 3 + (kind === 1 ? 1 : size);
  }
  // Anki writes one frame, and a second would not have been counted.
  if (at + (flags & 4) !== bytes.length) throw new Unreadable("damaged");
  return bound;
}

/** An archive: its entries' `names`, and ways to `read` those wanted and to `unzstd` one. */
export function archiveOf(bytes) {
  const names = new Set();
  let unpacked = 0;
  // fflate never unpacks more of an entry than its stated size.
  function note({ name, size, originalSize }) {
    names.add(name);
    unpacked += Math.max(size, originalSize);
    if (unpacked > ALLOWANCE) throw new Unreadable("unpacks");
    return false;
  }
  unzipSync(bytes, { filter: note });
  return {
    names,
    read: (isWanted) => unzipSync(bytes, { filter: ({ name }) => isWanted(name) }),
    unzstd(packed) {
      unpacked -= packed.length;
      if (unpacked + zstdBound(packed) > ALLOWANCE) throw new Unreadable("unpacks");
      const whole = decompress(packed);
      unpacked += whole.length;
      if (unpacked > ALLOWANCE) throw new Unreadable("unpacks");
      return whole;
    },
  };
}
