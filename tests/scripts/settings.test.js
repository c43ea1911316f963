import { expect, test } from "bun:test";
import { act, renderHook } from "@testing-library/react";
import { load, storeAsReleased } from "../support/scripts.js";

const KEY = "matchflip.settings";
const DEFAULTS = { sound: true, shortcuts: true, backdrop: true, relaxed: false, language: "" };

const afterReload = async () => (await load("settings.js")).settings.get();

test("settings that an earlier release stored are kept", async () => {
  storeAsReleased("Ada");
  expect(await afterReload()).toMatchObject({ ...DEFAULTS, sound: false, shortcuts: false });
});

test("a setting shows at once and is there after a reload", async () => {
  const { toggleSetting, useSettings } = await load("settings.js");
  const { result } = renderHook(() => useSettings());
  act(() => toggleSetting("relaxed"));
  expect(result.current.relaxed).toBe(true);
  expect(await afterReload()).toMatchObject({ ...DEFAULTS, relaxed: true });
});

test("a language is kept beside the settings of version 1", async () => {
  localStorage.setItem(KEY, '{"version":1,"sound":false}');
  (await load("settings.js")).changeSetting("language", "es");
  expect(await afterReload()).toEqual({ ...DEFAULTS, sound: false, language: "es" });
});

test("a setting that another tab changes applies in this one", async () => {
  const { settings } = await load("settings.js");
  (await load("settings.js")).toggleSetting("sound");
  dispatchEvent(new StorageEvent("storage", { key: KEY }));
  expect(settings.get().sound).toBe(false);
});

test.each(["{", "7", '{"version":1,"sound":"no"}'])(
  "%s gives way to the defaults",
  async (text) => {
    localStorage.setItem(KEY, text);
    expect(await afterReload()).toMatchObject(DEFAULTS);
  },
);

test("a newer release's settings are read, and never written over", async () => {
  const newer = '{"version":99,"sound":false,"volume":3}';
  localStorage.setItem(KEY, newer);
  const { settings, toggleSetting } = await load("settings.js");
  toggleSetting("relaxed");
  expect(settings.get()).toMatchObject({ sound: false, relaxed: true });
  expect(localStorage.getItem(KEY)).toBe(newer);
});
