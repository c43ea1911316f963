// Draws the orbs off the main thread, so that no tap waits for a frame of them.
import { WebGLRenderer } from "three";
import { createOrbs, ORB_COUNT } from "./scene.js";

const LONGEST_FRAME_MS = 200;

const orbs = createOrbs();
let renderer = null;
let view = null;
let seconds = 0;
let lastFrame = 0;
let next;

function attach(canvas) {
  // Asked for here, since Three.js logs an error where there is no WebGL.
  const context = canvas.getContext("webgl2", {
    antialias: false,
    depth: false,
    powerPreference: "low-power",
  });
  if (!context) return postMessage({ orbs: 0 });
  renderer = new WebGLRenderer({ canvas, context, alpha: true });
  canvas.addEventListener("webglcontextlost", () => postMessage({ orbs: 0 }));
  canvas.addEventListener("webglcontextrestored", show);
}

function draw() {
  const now = performance.now();
  if (view.fps) seconds += Math.min(now - lastFrame, LONGEST_FRAME_MS) / 1000;
  lastFrame = now;
  orbs.arrange(seconds, view.width / view.height);
  renderer.render(orbs.scene, orbs.camera);
  if (view.fps) next = setTimeout(draw, now + 1000 / view.fps - performance.now());
}

function show() {
  clearTimeout(next);
  if (!renderer || view.hidden || renderer.getContext().isContextLost()) return;
  renderer.setSize(view.width, view.height, false);
  lastFrame = performance.now();
  draw();
  postMessage({ orbs: ORB_COUNT });
}

onmessage = ({ data }) => {
  if (data.canvas) return attach(data.canvas);
  view = data;
  show();
};
