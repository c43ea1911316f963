import { DOWN } from "./foresee.js";

/** A server sends a matched card's face once. The view with all of them, or null if one is lost. */
export function gatherFaces(view, last) {
  const known = { ...(last?.round === view.round && last.faces), ...view.faces };
  const showing = [...view.marks].flatMap((mark, place) => (mark === DOWN ? [] : [place]));
  if (showing.some((place) => !known[place])) return null;
  return { ...view, faces: Object.fromEntries(showing.map((place) => [place, known[place]])) };
}
