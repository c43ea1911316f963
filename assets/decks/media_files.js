// Files as a deck's pictures and sounds. A file's own name and type are never believed.
import { message } from "../messages/message.js";
import { Refusal } from "./refusal.js";

const MEGABYTE = 1024 * 1024;
const MOST_PICTURE_MB = 100;
const MOST_MEGAPIXELS = 50;
const MOST_SOUND_MB = 10;
// Sharp on the largest card, and in print.
const LONGEST_SIDE = 800;

const HEIC = /^.{4}ftyp(hei|hev|mif1)/s;
const SOUNDS = [
  ["aac", "audio/aac", /^\xff[\xf0\xf1\xf8\xf9]/],
  ["mp3", "audio/mpeg", /^(ID3|\xff[\xe0-\xfd])/],
  ["ogg", "audio/ogg", /^OggS/],
  ["wav", "audio/wav", /^RIFF.{4}WAVE/s],
  ["flac", "audio/flac", /^fLaC/],
  ["m4a", "audio/mp4", /^.{4}ftyp(M4A|mp4|iso|3gp|dash)/s],
  ["webm", "audio/webm", /^.E\xdf\xa3/s],
];

/** A file's first bytes, one character each. */
export const signatureOf = async (blob) =>
  String.fromCharCode(...new Uint8Array(await blob.slice(0, 16).arrayBuffer()));

async function medium(blob, extension) {
  // `crypto.subtle` is missing over plain HTTP.
  const { sha256 } = await import("@noble/hashes/sha2.js").catch(() => {
    throw new Refusal(message("import.offline"));
  });
  const digest = sha256(new Uint8Array(await blob.arrayBuffer())).subarray(0, 16);
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { id: `${digits}.${extension}`, blob };
}

/** An image element knows its size from the file's header, before any pixel is decoded. */
function countPixels(blob) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function redraw(blob) {
  const upright = await createImageBitmap(blob);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(upright.width, upright.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(upright.width * scale));
  canvas.height = Math.max(1, Math.round(upright.height * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.imageSmoothingQuality = "high";
  context.drawImage(upright, 0, 0, canvas.width, canvas.height);
  upright.close();
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let alpha = 3;
  while (data[alpha] === 255) alpha += 4;
  const type = alpha < data.length ? "image/png" : "image/jpeg";
  return new Promise((resolve) => canvas.toBlob(resolve, type, 0.86));
}

/** `{id, blob}` of the picture drawn anew: upright, shrunk, and with nothing but its pixels. */
export async function asPicture(file) {
  if (file.size > MOST_PICTURE_MB * MEGABYTE) {
    throw new Refusal(message("import.file.large", { most: MOST_PICTURE_MB }));
  }
  // With no type, a browser takes it only for a format of pixels, and never for SVG.
  const untyped = new Blob([file]);
  async function unreadable() {
    const isHeic = HEIC.test(await signatureOf(file));
    throw new Refusal(isHeic ? message("media.heic") : message("media.not_picture"));
  }
  if ((await countPixels(untyped).catch(unreadable)) > MOST_MEGAPIXELS * 1e6) {
    throw new Refusal(message("media.picture_large", { most: MOST_MEGAPIXELS }));
  }
  const picture = (await redraw(untyped).catch(() => null)) ?? (await unreadable());
  return medium(picture, picture.type === "image/png" ? "png" : "jpg");
}

/** `{id, blob}` of the sound, under the type that its bytes show. */
export async function asSound(file) {
  if (file.size > MOST_SOUND_MB * MEGABYTE) {
    throw new Refusal(message("media.sound_large", { most: MOST_SOUND_MB }));
  }
  const signature = await signatureOf(file);
  const [extension, type] = SOUNDS.find(([, , start]) => start.test(signature)) ?? [];
  if (!type) throw new Refusal(message("media.not_sound"));
  return medium(new Blob([file], { type }), extension);
}
