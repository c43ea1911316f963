// A face with any of words, an emoji, a picture and a sound.
import { createElement, useEffect, useRef, useState } from "react";
import { onServer } from "../host/connection.js";
import { useWording } from "../messages/say.js";
import { createStore } from "../store.js";
import { useLingering } from "./card_face.js";
import { useFittedText } from "./fit_text.js";
import { useMedia } from "./media_ready.js";

// The mark of a card that is turned up, or chosen in Match.
const UP = "u";

const cutFaces = createStore([]);

/** The last card to come up whose text did not fit on it. */
export const useCutText = () => cutFaces.use((faces) => faces.at(-1)?.text ?? "");

/** Words under a picture leave it most of the card. */
const largest = ({ clientWidth, clientHeight, childElementCount }) =>
  Math.min(
    clientWidth * 0.3,
    clientHeight * (childElementCount > 1 ? 0.16 : 0.4),
    14 + clientWidth * 0.06,
  );

function FittedWords({ text, isUp, ...props }) {
  const ref = useRef();
  const [isWhole, setWhole] = useState(true);
  useFittedText(ref, text, largest, setWhole);
  useEffect(() => {
    if (isWhole || !isUp) return;
    const face = { text };
    cutFaces.set([...cutFaces.get(), face]);
    return () => cutFaces.set(cutFaces.get().filter((other) => other !== face));
  }, [isWhole, isUp, text]);
  return createElement("span", { ...props, ref });
}

/** A `listed` face takes the room that its text needs, at the size of the whole list's. */
export function DeckFace({ face, mark, round, listed, ...props }) {
  const [shown, attributes] = useLingering(face, mark, round);
  const { name, emoji, picture, sound, language } = shown;
  const { ready, media } = useMedia();
  const worded = useWording();

  const isLost = picture && media.get(picture) === null;
  // A theme's pictures are not among the media, and the last board's no longer are.
  const served = picture?.startsWith("/") && ready && !isLost && onServer(picture);
  const url = media.get(picture)?.url ?? served;
  const text = shown.text ?? (isLost && !emoji ? worded(name) : "");
  const words = [!url && emoji, text].filter(Boolean).join(" ");
  const sign = words !== text && createElement("span", { className: "card-emoji" }, emoji);
  const gap = sign && " ";
  const wording = { className: "card-words", dir: "auto", lang: language };
  const hooks = {
    "data-face": text ? "text" : "",
    "data-badge": url ? emoji : undefined,
    "data-sound": sound ? (words || picture ? "also" : "only") : undefined,
    "data-waiting": attributes["data-waiting"] || (face?.picture && !ready) || undefined,
  };
  const alt = text ? "" : (emoji ?? (url && worded(name)));
  const fitting = listed ? {} : { text: words, isUp: mark === UP };
  return createElement(
    "span",
    { ...props, ...attributes, ...hooks },
    url && createElement("img", { src: url, alt, draggable: false }),
    text
      ? createElement(listed ? "span" : FittedWords, { ...wording, ...fitting }, sign, gap, text)
      : words,
  );
}
