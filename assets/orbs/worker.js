// Paints the orbs off the main thread, so that no tap waits for a frame of them.
import { createPainter } from "./painter.js";

if (self.document) {
  // The page has loaded this same file, to spare a second Three.js. A worker's bundle has no exports.
  self.createOrbPainter = createPainter;
} else {
  let painter;
  onmessage = ({ data: { canvas, call, view } }) => {
    if (!canvas) return painter?.[call](view);
    painter = createPainter(canvas, (orbs) => postMessage({ orbs }));
    if (!painter) postMessage({ refused: true });
  };
}
