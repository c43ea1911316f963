// Finds the orbs a painter: in a worker, or on the page where workers have no WebGL (older WebKit).
import OrbWorker from "./worker.js?worker";
import workerAddress from "./worker.js?worker&url";

function inWorker(canvas, onDrawn, onRefused) {
  const offscreen = canvas.transferControlToOffscreen();
  const worker = new OrbWorker();
  worker.onmessage = ({ data }) => (data.refused ? onRefused() : onDrawn(data.orbs));
  worker.onerror = (event) => {
    event.preventDefault();
    onDrawn(0);
  };
  worker.postMessage({ canvas: offscreen }, [offscreen]);
  return {
    show: (view) => worker.postMessage({ call: "show", view }),
    rest: () => worker.postMessage({ call: "rest" }),
    stop: () => worker.terminate(),
  };
}

/** A painter like painter.js's, on a canvas of its own in `holder`. */
export function startPainter(holder, onDrawn) {
  let painter = null;
  let view = null;
  let stopped = false;

  // A canvas that a worker has had is of no use to anyone else.
  function newCanvas() {
    holder.replaceChildren(document.createElement("canvas"));
    return holder.firstChild;
  }

  async function moveToPage() {
    painter?.stop();
    painter = null;
    await import(/* @vite-ignore */ workerAddress).catch(() => {});
    if (stopped) return;
    painter = self.createOrbPainter?.(newCanvas(), onDrawn);
    if (painter) painter.show(view);
    else onDrawn(0);
  }

  if (HTMLCanvasElement.prototype.transferControlToOffscreen) {
    painter = inWorker(newCanvas(), onDrawn, moveToPage);
  } else {
    moveToPage();
  }
  return {
    show(newView) {
      view = newView;
      painter?.show(view);
    },
    rest: () => painter?.rest(),
    stop() {
      stopped = true;
      painter?.stop();
      holder.replaceChildren();
    },
  };
}
