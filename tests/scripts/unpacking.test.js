import { expect, test } from "bun:test";
import { zipSync } from "fflate";
import { archiveOf } from "$/public/decks/opening/unpack.js";

const unzstd = (packed) => archiveOf(zipSync({})).unzstd(packed);

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** Runs and noise, so that frames have blocks of each kind. */
function content(next) {
  const spread = [1, 4, 256][next(3)];
  return Uint8Array.from({ length: [0, 5, 300, 70_000, 300_000][next(5)] }, () => next(spread));
}

test("any zstd frame unpacks to what was packed, and is refused if it is cut off", () => {
  const next = seeded(1);
  for (let round = 0; round < 60; round += 1) {
    const bytes = content(next);
    const packed = new Uint8Array(Bun.zstdCompressSync(bytes, { level: 1 + next(9) }));
    expect(Buffer.compare(unzstd(packed), bytes)).toBe(0);
    expect(() => unzstd(packed.subarray(0, next(packed.length)))).toThrow("damaged");
  }
});

test("a second zstd frame cannot hide behind a small one", () => {
  const frame = Bun.zstdCompressSync(new Uint8Array(10));
  expect(() => unzstd(Buffer.concat([frame, frame]))).toThrow("damaged");
});

test("an entry that understates its size is unpacked no further than it states", () => {
  const zip = zipSync({ a: new Uint8Array(5_000_000) });
  const directory = Buffer.from(zip).lastIndexOf("PK\x01\x02");
  new DataView(zip.buffer).setUint32(directory + 24, 1000, true);
  expect(archiveOf(zip).read(() => true).a.length).toBe(1000);
});
