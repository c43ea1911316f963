// The player's settings, the same in all their tabs.
import { deviceStorage } from "./storage.js";
import { createStore } from "./store.js";

const KEY = "matchflip.settings";
const VERSION = 2;
// An empty `language` is the browser's. Version 1 had none.
const DEFAULTS = { sound: true, shortcuts: true, backdrop: true, relaxed: false, language: "" };

export const settings = createStore(DEFAULTS);
export const useSettings = settings.use;
export const reducedMotion = createStore(false);

function load() {
  const stored = deviceStorage.read(KEY);
  const read = (name) =>
    typeof stored?.[name] === typeof DEFAULTS[name] ? stored[name] : DEFAULTS[name];
  settings.set(Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, read(name)])));
}

export function changeSetting(name, value) {
  settings.set({ ...settings.get(), [name]: value });
  if (deviceStorage.read(KEY)?.version > VERSION) return;
  deviceStorage.write(KEY, { version: VERSION, ...settings.get() });
}

export const toggleSetting = (name) => changeSetting(name, !settings.get()[name]);

if (typeof window !== "undefined") {
  load();
  addEventListener("storage", (event) => event.key === KEY && load());
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  reducedMotion.set(query.matches);
  query.addEventListener("change", () => reducedMotion.set(query.matches));
}
