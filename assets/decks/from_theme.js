// A draft from a theme that is typed, or from the board whose code is in the address.
import { useEffect } from "react";
import { loadRules, newSeed, withTables } from "../engine/engine.js";
import { message } from "../messages/message.js";
import { language as pageLanguage } from "../messages/say.js";
import { openDialog } from "../page/dialogs.js";
import { createStore } from "../store.js";
import { goTo, useQueryValue } from "./address.js";
import { offerDraft } from "./importing.js";
import { smallCard } from "./small_card.js";

const NOTHING = { code: "", name: "", glimpse: [], problem: "", is_busy: false };

const state = createStore(NOTHING);
const update = (fields) => state.set({ ...state.get(), ...fields });
export const useFromTheme = state.use;

/** A deck's words are its owner's, so a pack's name and its labels are translated once, here. */
function inPageLanguage(deck) {
  const { words } = pageLanguage.get();
  const described = (side) => {
    const { emoji, description: label } = side;
    return emoji ? { emoji, description: words(message("face.emoji", { emoji, label })) } : side;
  };
  const pairs = deck.pairs.map(({ sides }) => ({ sides: sides.map(described) }));
  return { ...deck, name: words(message("board.name", { name: deck.name })), pairs };
}

async function make({ code, theme, language }) {
  try {
    const names = language && loadRules(`emoji_names.${language}`);
    const [call] = await Promise.all([loadRules("decks.from_theme"), names]);
    const { deck, problem } = code
      ? call("deck_of_link", code, language)
      : await withTables(() => call("deck_of_theme", theme, language, newSeed()));
    return { deck: deck && inPageLanguage(deck), problem };
  } catch {
    return { problem: message("from_theme.offline") };
  }
}

export function closeFromTheme() {
  if (state.get().code) goTo("/decks", { replace: true });
  state.set(NOTHING);
  openDialog("");
}

export async function offerFromTheme({ theme = "", language }) {
  update({ problem: "", is_busy: true });
  const { deck, problem } = await make({
    code: state.get().name && state.get().code,
    theme,
    language,
  });
  // It was closed meanwhile.
  if (!state.get().is_busy) return;
  if (problem) return update({ problem, is_busy: false });
  closeFromTheme();
  offerDraft({ ...deck, media: new Map() });
}

/** Opens the dialog `dialog` with the board that the address names. */
export function ThemeInAddress({ dialog }) {
  const code = useQueryValue("theme");
  useEffect(() => {
    if (!code) return;
    let isWanted = true;
    make({ code, language: "" }).then(({ deck, problem = "" }) => {
      if (!isWanted) return;
      const glimpse = deck?.pairs.slice(0, 3).map(({ sides }) => smallCard(sides[0])) ?? [];
      update({ code, name: deck?.name ?? "", glimpse, problem });
      openDialog(dialog);
    });
    return () => {
      isWanted = false;
      state.set(NOTHING);
    };
  }, [code, dialog]);
  return null;
}
