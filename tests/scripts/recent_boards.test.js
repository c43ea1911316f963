import { expect, test } from "bun:test";
import { renderHook } from "@testing-library/react";
import released from "../fixtures/44532e3/browsers.json";
import { load, storeAsReleased } from "../support/scripts.js";

const KEY = "matchflip.boards";

async function listed() {
  const { readRecentBoards, useRecentBoards } = await load("themes/recent.js");
  readRecentBoards();
  return renderHook(() => useRecentBoards()).result.current;
}

async function remember(...names) {
  const { rememberBoard } = await load("themes/recent.js");
  for (const name of names) {
    rememberBoard({ code: name, name, theme: name, difficulty: "easy", sample: ["🐙", "🦀"] });
  }
}

test("boards that an earlier release kept are listed whole, after any new one", async () => {
  const { boards } = JSON.parse(released.Ada.localStorage[KEY]);
  expect(boards.map((board) => board.theme)).toEqual(["a quiet harbour", "the deep sea"]);
  storeAsReleased("Ada");
  expect(await listed()).toMatchObject(boards);
  await remember("new");
  expect(await listed()).toMatchObject([{ name: "new" }, ...boards]);
});

test("the last eight boards are listed, each once and the newest first", async () => {
  await remember(..."abcdefghic");
  expect((await listed()).map((board) => board.name).join("")).toBe("cihgfedb");
});

test("a damaged board is left out, and the others stay", async () => {
  await remember("whole");
  const kept = JSON.parse(localStorage.getItem(KEY));
  localStorage.setItem(
    KEY,
    JSON.stringify({ ...kept, boards: [null, { code: 7 }, ...kept.boards] }),
  );
  expect(await listed()).toMatchObject([{ name: "whole" }]);
});
