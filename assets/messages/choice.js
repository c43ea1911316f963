// Which language the page is in: a link's, the player's setting, or else the browser's.
import { changeSetting, settings } from "../settings.js";
import { tabStorage } from "../storage.js";
import { createStore } from "../store.js";
import { ENGLISH, language } from "./say.js";

// A link's language lasts as long as its tab, and leaves the setting as it was.
const LINKED = "matchflip.language";
const VERSION = 1;

/** What the setting shows. An empty `tag` is the browser's language. */
const choice = createStore({ tag: "", failed: false });
export const useLanguageChoice = choice.use;

let shown = "en";

/** Resolves to whether the page is now in that language. A later choice overtakes it. */
async function turnTo(tag) {
  const page = document.documentElement;
  const [wanted, mine] = [tag || page.dataset.automatic, { tag, failed: false }];
  choice.set(mine);
  const loaded =
    wanted === "en"
      ? ENGLISH
      : await import("./translations.js").then(({ load }) => load(wanted)).catch(() => null);
  if (choice.get() !== mine) return false;
  const next = loaded ?? language.get();
  Object.assign(page, { lang: next.tag, dir: next.direction });
  language.set(next);
  if (loaded) shown = tag;
  else choice.set({ tag: shown, failed: true });
  if (next === ENGLISH) delete page.dataset.wordless;
  return Boolean(loaded);
}

function forgetLink() {
  tabStorage.remove(LINKED);
  const address = new URL(location);
  address.searchParams.delete("lang");
  if (location.search.includes("lang=")) history.replaceState(history.state, "", address);
}

export async function chooseLanguage(tag) {
  if (!(await turnTo(tag))) return;
  forgetLink();
  changeSetting("language", tag);
}

if (typeof window !== "undefined" && document.documentElement.dataset.automatic) {
  const { chosen } = document.documentElement.dataset;
  if (new URLSearchParams(location.search).has("lang")) {
    tabStorage.write(LINKED, { version: VERSION, language: chosen || undefined });
  }
  turnTo(chosen);
  let setting = settings.get().language;
  settings.subscribe(() => {
    if (setting === settings.get().language) return;
    setting = settings.get().language;
    if (setting === choice.get().tag) return;
    // Another tab has changed it.
    forgetLink();
    turnTo(setting);
  });
}
