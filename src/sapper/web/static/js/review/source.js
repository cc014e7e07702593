/** Finds the game that an address means, and keeps a file and the place in it across a reload. */

import { call } from "../api.js";
import { recall, remember } from "../memory.js";

/** @import { Found } from "./types.js" */

/** @typedef {{topic: number, frame: number}} Place */

/** @type {Found | null} */
let fromFile = null;
/** @type {Record<string, Place>} For the last game shown, by its stamp. */
let places = JSON.parse(recall("sessionStorage", "review-place") ?? "{}");

/** @param {Found} found */
export function keepFile(found) {
  fromFile = found;
  remember("sessionStorage", "replay", ""); // lest an older one stay, if this is too large to keep
  remember("sessionStorage", "replay", found.replay);
}

/**
 * @param {string} wanted `file`, a saved game's id, or nothing for the last game.
 * @returns {Promise<Found | null>}
 */
export async function find(wanted) {
  if (wanted !== "file") return call("review", { saved: wanted });
  const kept = fromFile ? "" : recall("sessionStorage", "replay");
  if (kept) fromFile = await call("review-file", {}, await new Blob([kept]).arrayBuffer());
  return fromFile;
}

/** @type {(found: Found, place: Place) => void} */
export function keepPlace(found, place) {
  places = { [found.stamp]: place };
  remember("sessionStorage", "review-place", JSON.stringify(places));
}

/** @type {(found: Found) => Place | undefined} */
export function keptPlace(found) {
  return places[found.stamp];
}
