import { createElement, useEffect, useState } from "react";
import { announce } from "./announcer.js";

const SAID_MS = 2500;

// Over plain HTTP, as on a local network, a browser has no `navigator.clipboard`.
function copyTheOldWay(text) {
  const put = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", put);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", put);
  return copied;
}

/** Hands `text` to a phone's share sheet, or else copies it. Returns what to tell the player. */
async function share(text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const refusal = await navigator.share({ text }).catch((error) => error);
    if (!refusal || refusal.name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "Copied";
  } catch {
    return copyTheOldWay(text) ? "Copied" : "Could not copy";
  }
}

export function ShareButton({ text, link, address, children, ...props }) {
  const [said, setSaid] = useState("");
  useEffect(() => {
    if (!said) return;
    announce(said);
    const fade = setTimeout(setSaid, SAID_MS, "");
    return () => clearTimeout(fade);
  }, [said]);
  async function onClick() {
    const page = (address || location.origin) + location.pathname;
    setSaid(await share([text, link || page].filter(Boolean).join("\n")));
  }
  return createElement("button", { ...props, type: "button", onClick }, said || children);
}
