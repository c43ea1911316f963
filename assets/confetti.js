import { reducedMotion } from "./settings.js";

const COLORS = ["#60a5fa", "#818cf8", "#f472b6", "#34d399", "#fbbf24"];
const BURSTS = {
  match: { particleCount: 26, spread: 75, startVelocity: 24, ticks: 55, scalar: 0.8 },
  win: { particleCount: 170, spread: 130, startVelocity: 48, ticks: 190 },
};

export async function throwConfetti(kind) {
  if (!BURSTS[kind] || reducedMotion.get() || document.hidden) return;
  const library = await import("canvas-confetti").catch(() => null);
  if (!library) return;
  const canvas = Object.assign(document.createElement("canvas"), {
    className: "confetti",
    ariaHidden: "true",
    width: innerWidth,
    height: innerHeight,
  });
  canvas.dataset.kind = kind;
  // A browser may refuse, to prevent fingerprinting or for lack of memory.
  if (!canvas.getContext("2d")) return;
  // Only what is in a dialog is above the dimmed game, and a win's is about to open.
  if (kind === "win") await new Promise(requestAnimationFrame);
  (document.querySelector(".dialog[open]") ?? document.body).append(canvas);
  await library.default.create(canvas)({ ...BURSTS[kind], colors: COLORS, origin: { y: 0.55 } });
  canvas.remove();
}
