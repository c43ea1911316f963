// Dialogs that the player opens, as against those that a view calls for. One is open at a time.
import { useEffect } from "react";
import { createStore } from "../store.js";

const opened = createStore("");

export const openDialog = opened.set;
export const useOpenedDialog = opened.use;

export function OnDemand({ name, children }) {
  useEffect(() => () => void (opened.get() === name && opened.set("")), [name]);
  return opened.use() === name ? children : null;
}

export function reopenEnding() {
  const dialog = document.querySelector("dialog[data-ending]");
  dialog.showModal();
  dialog.querySelector("[data-autofocus]")?.focus();
}
