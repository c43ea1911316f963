// Where progress is in localStorage.

// The version is in the key too, so a tab left open on an old release never meets a newer format.
export const PROGRESS = "matchflip.progress.v1";
export const SUMMARY = `${PROGRESS}.summary`;
export const JOURNAL = `${PROGRESS}.journal.`;
export const ASIDE = "matchflip.progress.aside.";
export const PROBE = "matchflip.progress.probe";

// crypto.randomUUID does not exist on plain-HTTP pages.
export const uniqueName = () => `${Date.now()}-${Math.random().toString(36).slice(2)}`;
