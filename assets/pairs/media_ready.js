// Loads all of a board's pictures and sounds before the first tap, so no turn asks for its own.
import { createContext, createElement, useContext, useEffect, useMemo, useState } from "react";
import { onServer } from "../host/connection.js";

const ON_DEVICE = "media:";
const PATIENCE_MS = 20_000;
const NOTHING = { key: "", media: new Map() };

const Media = createContext({ ready: true, missing: false, media: NOTHING.media });

/** `media` has a picture's `url` or a sound's `samples` by address, or null for one that failed. */
export const useMedia = () => useContext(Media);

let lent = new Map();

/** Gives boards the media of a deck that is not in the library. */
export function lendMedia(media) {
  lent = media;
}

async function read(address, deck) {
  if (!address.startsWith(ON_DEVICE)) {
    const response = await fetch(onServer(address), { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.blob();
  }
  const id = address.slice(ON_DEVICE.length);
  return deck ? (await import("../decks/library.js")).readMedium(deck, id) : lent.get(id);
}

async function load(address, deck) {
  const blob = await read(address, deck);
  if (!blob.type.startsWith("image/")) {
    const decoder = new OfflineAudioContext(1, 1, 44_100);
    return { samples: await decoder.decodeAudioData(await blob.arrayBuffer()) };
  }
  // While this image is held, the browser keeps it decoded.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await image.decode();
  return { url: image.src, image };
}

export function MediaReady({ addresses, deck, children }) {
  const key = addresses.join(" ");
  const [loaded, setLoaded] = useState(NOTHING);

  useEffect(() => {
    let isWanted = true;
    const loading = Promise.all(
      key
        .split(" ")
        .filter(Boolean)
        .map(async (address) => [address, await load(address, deck).catch(() => null)]),
    );
    loading.then((media) => isWanted && key && setLoaded({ key, media: new Map(media) }));
    return () => {
      isWanted = false;
      setLoaded(NOTHING);
      loading.then((media) => {
        for (const [, medium] of media) if (medium?.url) URL.revokeObjectURL(medium.url);
      });
    };
  }, [key, deck]);

  const value = useMemo(() => {
    const ready = loaded.key === key || !key;
    const media = loaded.key === key ? loaded.media : NOTHING.media;
    return { ready, media, missing: [...media.values()].includes(null) };
  }, [loaded, key]);
  return createElement(Media, { value }, children);
}
