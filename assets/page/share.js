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

/** Hands `text` to a phone's share sheet, or else copies it. Returns what to tell the player. */
async function share(text, button) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const refusal = await navigator.share({ text }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(text);
    return message("share.copied");
  } catch {
    return copySelected(text, button) ? message("share.copied") : message("share.failed");
  }
}

export function ShareButton({ text, link, address, children, ...props }) {
  const [said, setSaid] = useState("");
  const words = useWording();
  useEffect(() => {
    if (!said) return;
    announce(said);
    const fade = setTimeout(setSaid, SAID_MS, "");
    return () => clearTimeout(fade);
  }, [said]);
  async function onClick({ currentTarget: button }) {
    const page = (address || location.origin) + location.pathname;
    setSaid(await share([words(text), link || page].filter(Boolean).join("\n"), button));
  }
  const label = said ? createElement(Say, { text: said }) : children;
  return createElement("button", { ...props, type: "button", onClick }, label);
}
