// A worker's side of `inWorker`.

/** A failure with a name, which the page turns into a message. */
export class Unreadable extends Error {}

const buffersOf = (files = {}) => [...new Set(Object.values(files).map(({ buffer }) => buffer))];

/** Answers the page's one file with what `open` makes of it. */
export function answerWith(open) {
  self.onmessage = async ({ data: file }) => {
    try {
      const opened = await open(file);
      self.postMessage({ opened }, buffersOf(opened.files));
    } catch (error) {
      self.postMessage({ problem: error instanceof Unreadable ? error.message : "damaged" });
    }
  };
}
