// The entries that `/` has no use for. Every other page imports this, so has them before it shows.
import english from "$/messages/en.js";
import rest from "$/messages/en.rest.js";

Object.assign(english, rest);

export const AllMessages = () => null;
