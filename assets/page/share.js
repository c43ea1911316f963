import { createElement, useEffect, useState } from "react";
import { message } from "../messages/message.js";
import { Say, useWording } from "../messages/say.js";
import { announce } from "./announcer.js";

const SAID_MS = 2500;

// Over plain HTTP, as on a local network, a browser has no `navigator.clipboard`. Safari before
// 18.4 then copies only what is selected, and inside a modal dialog only what is in the dialog.
function copySelected(text, beside) {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "sr-only";
  beside.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  beside.focus();
  return copied;
}

/** Returns what to tell the player, which is `copied` if it worked. */
async function copy(text, button, copied) {
  try {
    await navigator.clipboard.writeText(text);
    return copied;
  } catch {
    return copySelected(text, button) ? copied : message("share.failed");
  }
}

/** Hands `text` to a phone's share sheet, or else copies it. Returns what to tell the player. */
async function share(text, button) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const refusal = await navigator.share({ text }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return "";
  }
  return copy(text, button, message("share.copied"));
}

/** For a moment, its label is what `act` resolved to. */
function TellingButton({ act, children, ...props }) {
  const [said, setSaid] = useState("");
  useEffect(() => {
    if (!said) return;
    announce(said);
    const fade = setTimeout(setSaid, SAID_MS, "");
    return () => clearTimeout(fade);
  }, [said]);
  const onClick = async ({ currentTarget: button }) => setSaid(await act(button));
  const label = said ? createElement(Say, { text: said }) : children;
  return createElement("button", { ...props, type: "button", onClick }, label);
}

export function ShareButton({ text, link, address, ...props }) {
  const words = useWording();
  function act(button) {
    const page = (address || location.origin) + location.pathname;
    return share([words(text), link || page].filter(Boolean).join("\n"), button);
  }
  return createElement(TellingButton, { ...props, act });
}

export function CopyButton({ text, copied, ...props }) {
  return createElement(TellingButton, { ...props, act: (button) => copy(text, button, copied) });
}
