/** Saves a Blob to the device, under what a file may have of `name`. */
export function download(blob, name, ending) {
  const stem = name.replace(/[\\/:*?"<>|\p{C}]/gu, " ").replace(/^[.\s]+|\s+$/g, "");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${stem || "matchflip"}.${ending}`;
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
