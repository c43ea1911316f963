// The device's host, over the real rules.
import { afterEach, expect, test } from "bun:test";
import { createDeviceHost } from "../../assets/host/device.js";
import { tabStorage } from "../../assets/storage.js";

const GAME = { name: "themed", rules: "games.themed" };
const KEY = "matchflip.round.themed";

let host;

/** Resolves once the host has published a view that passes. */
function open(passes = () => true) {
  return new Promise((resolve) => {
    const onChange = () => host.live && passes(host.view) && resolve();
    host = createDeviceHost({ game: GAME, onChange, onEffects() {} });
    host.restore();
    host.start();
  });
}

afterEach(() => host.discard());

test("actions wait in order for a theme's tables, and the round is stored", async () => {
  const choosing = open((view) => view.cards.length > 0);
  while (!host.live) await Bun.sleep(0);
  host.send({ type: "create", theme: "Día de los Muertos", difficulty: "tiny" });
  host.send({ type: "choose" });
  await choosing;
  const { cards } = host.view;
  host.stop();
  await open();
  expect(host.view.cards).toEqual(cards);
});

test("a stored round too damaged to open gives way to a new game", async () => {
  const saved = { game: { version: 1, order: 7 } };
  tabStorage.write(KEY, { version: 1, played: true, saved });
  await open();
  expect(host.view.phase).toBe("landing");
});
