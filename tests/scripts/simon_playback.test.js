import { beforeEach, expect, jest, test } from "bun:test";
import { playBack } from "../../assets/simon/playback.js";

beforeEach(() => jest.useFakeTimers());

/** Starts a playback, and notes each thing that it does as [ms since then, what]. */
function watch(pads, meanwhile = () => {}) {
  const [seen, start] = [[], performance.now()];
  const note = (what) => {
    seen.push([Math.round(performance.now() - start), what]);
    meanwhile(seen.length);
  };
  return { seen, stop: playBack({ pads, gap: 600, lit: 370 }, note, () => note("done")) };
}

test("pads flash in an even rhythm, and the turn comes as the last goes dark", () => {
  const { seen } = watch(["red", "red", "green"]);
  jest.runAllTimers();
  expect(seen).toEqual([
    [450, "red"],
    [820, null],
    [1050, "red"],
    [1420, null],
    [1650, "green"],
    [2020, null],
    [2020, "done"],
  ]);
});

test.each([1, 2, 3])("a stall after change %d neither swallows a flash nor joins two", (change) => {
  const clock = performance.now.bind(performance);
  let stalled = 0;
  jest.spyOn(performance, "now").mockImplementation(() => clock() + stalled);
  const { seen } = watch(["red", "red", "red"], (changes) => {
    if (changes === change) stalled = 2000;
  });
  jest.runAllTimers();
  expect(seen.map(([, what]) => what)).toEqual(["red", null, "red", null, "red", null, "done"]);
  for (let next = 1; next < 6; next++) {
    expect(seen[next][0] - seen[next - 1][0]).toBeGreaterThanOrEqual(80);
  }
});

test("a playback that is stopped lights nothing more, and gives no turn", () => {
  const { seen, stop } = watch(["red", "green"]);
  jest.advanceTimersByTime(500);
  stop();
  jest.runAllTimers();
  expect(seen).toEqual([[450, "red"]]);
});
