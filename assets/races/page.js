// The browser's share of a race's pages: the countdown, the podium, the report, the way to a room.
import { createElement, useEffect } from "react";
import { useNavigate } from "react-router";
import { useSecondsLeft } from "../clocks.js";
import { throwConfetti } from "../confetti.js";
import { playTune, tone } from "../sound.js";

/** The seconds to the start, each with a pip. It stays at 1 until the host has dealt. */
export function StartingCount({ left, ...props }) {
  const seconds = Math.max(1, useSecondsLeft(left));
  useEffect(() => {
    if (seconds <= 3) tone(523, 160);
  }, [seconds]);
  return createElement("span", props, createElement("span", { key: seconds }, seconds));
}

/** Waits for the winner, who is the last to step onto the podium. */
export async function celebrate() {
  const steps = document.querySelector("[data-podium] > li")?.getAnimations() ?? [];
  const outcomes = await Promise.allSettled(steps.map((step) => step.finished));
  if (outcomes.some(({ status }) => status === "rejected")) return;
  playTune("win");
  throwConfetti("win");
}

export const scrollToReport = () => document.querySelector("[data-report]")?.scrollIntoView();

export function GoTo({ address }) {
  const navigate = useNavigate();
  useEffect(() => {
    navigate(address);
  }, [navigate, address]);
  return null;
}
