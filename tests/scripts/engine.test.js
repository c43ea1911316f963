import { expect, test } from "bun:test";
import { loadRules } from "../../assets/engine/engine.js";

test("the engine answers a call of the rules", async () => {
  const call = await loadRules("score");
  expect(call("score", 8, 8, 0, 0)).toBeGreaterThan(call("score", 8, 20, 60, 1));
});
