import { onServer } from "../host/connection.js";

/** A link to a page of this site. `address` is the site's public one, or empty for the page's own. */
export const pageLink = (address, path) =>
  `${address || location.origin + import.meta.env.BASE_URL.slice(0, -1)}/${path}`;

/** An exported frontend's own host knows no `short` paths, so there the link names the `page`. */
export const shortLink = (address, short, page) =>
  onServer("/") === "/" ? pageLink(address, short) : pageLink("", page);
