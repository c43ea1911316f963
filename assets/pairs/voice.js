// A card's own sound, or else its words in the browser's voice.
import { useEffect, useRef } from "react";
import { tapped } from "../host/head_start.js";
import { settings } from "../settings.js";
import { output } from "../sound.js";
import { useMedia } from "./media_ready.js";

let playing = null;

function hush() {
  playing?.stop();
  playing = null;
  if (window.speechSynthesis?.speaking) speechSynthesis.cancel();
}

function play(buffer) {
  const audio = output();
  if (!audio) return;
  playing = new AudioBufferSourceNode(audio, { buffer });
  playing.connect(audio.destination);
  playing.start();
}

function speak(text, lang) {
  if (!window.speechSynthesis || !settings.get().sound) return;
  // Any other voice would send the words to its maker.
  const voices = speechSynthesis.getVoices();
  const local = voices.filter((voice) => voice.localService);
  const voice =
    local.find((voice) => voice.lang === lang) ??
    local.find((voice) => voice.lang.split(/[-_]/)[0] === lang.split("-")[0]);
  if (voices.length && !voice) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang }, voice && { voice });
  speechSynthesis.speak(utterance);
}

function useVoice() {
  const { media } = useMedia();
  useEffect(() => {
    // Browsers list their voices only some time after they are first asked.
    window.speechSynthesis?.getVoices();
    return hush;
  }, []);
  return ({ sound, text, language } = {}) => {
    const samples = media.get(sound)?.samples;
    if (!samples && !language) return;
    hush();
    if (samples) play(samples);
    else speak(text, language);
  };
}

/** Sounds each card that anybody turns. A Peek and a reload turn more at once, and are silent. */
export function VoiceOfTurns({ marks, faces }) {
  const voice = useVoice();
  const before = useRef(marks);
  useEffect(() => {
    const isNew = (place) => marks[place] === "u" && "dt".includes(before.current[place]);
    const turned = [...marks].map((_, place) => place).filter(isNew);
    before.current = marks;
    if (turned.length <= 2) voice(faces[turned.at(-1)]);
  });
  return null;
}

/** Sounds each card that is tapped, where all are face up. */
export function VoiceOfTaps({ faces }) {
  const voice = useVoice();
  useEffect(() => tapped.subscribe(() => voice(faces[tapped.get().at(-1)])));
  return null;
}
