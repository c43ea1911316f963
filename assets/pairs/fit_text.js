// Makes text as large as its element has room for. Only the browser knows the real letters.
import { useLayoutEffect } from "react";

const SMALLEST_REM = 0.75;
const SMALLEST_PX = 12;
// Between words if that can be done, then as Chinese and Japanese do, and only then anywhere.
const BREAKS = ["words", "letters", "anywhere"];

const isTooWide = (element) => element.scrollWidth > element.clientWidth;
const isTooHigh = (element) => element.scrollHeight > element.clientHeight + 1;

/** Returns whether all of the text fits. `largest` is in pixels. */
function fit(element, largest) {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  let low = Math.max(SMALLEST_PX, Math.round(SMALLEST_REM * rem));
  let high = Math.max(low, Math.round(largest));
  const fitsAt = (size) => {
    element.style.fontSize = `${size}px`;
    return !isTooWide(element) && !isTooHigh(element);
  };
  delete element.dataset.cut;
  const breaks = BREAKS.find((way) => {
    element.dataset.breaks = way;
    return fitsAt(low);
  });
  if (!breaks) {
    element.style.setProperty("--lines", Math.floor(element.clientHeight / (1.2 * low) - 0.2) || 1);
    element.dataset.cut = "";
    return false;
  }
  // Larger text would break a word that fits now.
  if (breaks === "anywhere") return true;
  for (let size = high; low < high; size = Math.ceil((low + high) / 2)) {
    if (fitsAt(size)) low = size;
    else high = size - 1;
  }
  fitsAt(low);
  return true;
}

/**
 * Keeps the text of `ref`'s element fitted while `content` shows. `largest(room)` is the size to
 * try first in its parent, and `onFit(isWhole)` hears how it went.
 */
export function useFittedText(ref, content, largest, onFit) {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const room = element.parentElement;
    let fittedTo;
    const refit = () => {
      fittedTo = `${room.clientWidth} ${room.clientHeight}`;
      const isWhole = fit(element, largest(room));
      onFit?.(isWhole);
    };
    refit();
    const resizing = new ResizeObserver(() => {
      if (fittedTo !== `${room.clientWidth} ${room.clientHeight}`) refit();
    });
    resizing.observe(room);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      resizing.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [content]);
}
