// Keeps the orbs drawn on a canvas, at the size and pace that it is shown.
import { WebGLRenderer } from "three";
import { createOrbs, ORB_COUNT } from "./scene.js";

const LONGEST_FRAME_MS = 300;
// From a finger's landing until what it tapped is moving. An orb drifts about a pixel in that time.
const REST_MS = 160;

/** `onDrawn` is told how many orbs there are, or 0 if they cannot be drawn. */
export function createPainter(canvas, onDrawn) {
  // Asked for here, since Three.js logs an error where there is no WebGL.
  const context = canvas.getContext("webgl2", {
    antialias: false,
    depth: false,
    powerPreference: "low-power",
  });
  if (!context) return null;
  const renderer = new WebGLRenderer({ canvas, context, alpha: true });
  const orbs = createOrbs();
  let view = null;
  let seconds = 0;
  let lastFrame = 0;
  let next;

  const canDraw = () => view && !view.hidden && !context.isContextLost();

  function draw() {
    if (!canDraw()) return;
    const now = performance.now();
    if (view.fps) seconds += Math.min(now - lastFrame, LONGEST_FRAME_MS) / 1000;
    lastFrame = now;
    orbs.arrange(seconds, view.width / view.height);
    renderer.render(orbs.scene, orbs.camera);
    if (view.fps) next = setTimeout(draw, now + 1000 / view.fps - performance.now());
  }

  function show(newView) {
    view = newView;
    clearTimeout(next);
    if (!canDraw()) return;
    renderer.setSize(view.width, view.height, false);
    lastFrame = performance.now();
    draw();
    onDrawn(ORB_COUNT);
  }

  function rest() {
    clearTimeout(next);
    if (view?.fps) next = setTimeout(draw, REST_MS);
  }

  function stop() {
    view = null;
    renderer.dispose();
  }

  canvas.addEventListener("webglcontextlost", () => onDrawn(0));
  canvas.addEventListener("webglcontextrestored", () => show(view));
  return { show, rest, stop };
}
