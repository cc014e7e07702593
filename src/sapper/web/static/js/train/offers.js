/** Where a game or a review leads to the trainer. It loads nothing else of the trainer's. */

import { button, html } from "../dom.js";
import { recall, remember } from "../memory.js";

/** @import { Slide } from "../types.js" */

const words = html("p");
const take = html("a", { class: "button", href: "#train=lesson/single" }, "Take the lesson");
const choices = html("div", { class: "choices" }, take, button("No thanks", decline));

export const firstLesson = html("div", { class: "card panel", hidden: "" }, words, choices);

/** @param {string} text Empty if there is no offer to make. */
export function offerFirstLesson(text) {
  firstLesson.hidden = !text || recall("localStorage", "first lesson") === "declined";
  words.textContent = text;
}

function decline() {
  remember("localStorage", "first lesson", "declined");
  firstLesson.hidden = true;
}

/** @param {Slide} slide */
export function lessonLink({ pattern }) {
  const href = `#train=lesson/${pattern}`;
  return pattern ? [html("a", { class: "button", href }, `Learn the ${pattern}`)] : [];
}

/** @param {string} gameId A game that was lost. */
export function safeMoveLink(gameId) {
  return html("a", { class: "button", href: `#train=loss/${gameId}` }, "Find the safe move");
}

/**
 * @param {string[]} board
 * @param {number} mineCount
 */
export function safeMoveAddress(board, mineCount) {
  return `train=find/${board[0].length}x${board.length}/${mineCount}-${board.join("-")}`;
}
