/** What the preferences add to the board. All of it comes from the cells that are in view. */

import { announce } from "../alerts.js";
import { _ } from "../i18n.js";
import { remember } from "../memory.js";
import { preferences } from "../preferences.js";
import { session } from "./session.js";
import { board, play } from "./state.js";

/** @import { Cell } from "../api-types.js" */

const ZOOM_REST_MS = 400;
/** A zoom that ends this near the size that fits is a wish for the board to fit again. */
const SNAP = 0.08;

function questioned() {
  const [{ game }, { questionMarks }] = [session, play.value];
  const areShown =
    preferences.value.question_marks && !game?.paused && game?.id === questionMarks.game;
  return (areShown && questionMarks.cells) || [];
}

/**
 * Flagging goes round: a flag, a question mark, nothing.
 * @param {Cell} cell
 * @returns {boolean} True if that took a question mark off, and so there is no move to make.
 */
export function toggleQuestion(cell) {
  if (!preferences.value.question_marks) return false;
  const [before, symbol] = [questioned(), board.symbolAt(cell)];
  const others = before.filter((it) => `${it}` !== `${cell}`);
  const cells = symbol === "F" ? [...others, cell] : others;
  const questionMarks = { game: session.game?.id, cells };
  play.update({ questionMarks });
  remember("localStorage", "question marks", JSON.stringify(questionMarks));
  showAids();
  const isRemoved = symbol === "." && others.length < before.length;
  if (isRemoved) announce(_("Question mark removed."));
  return isRemoved;
}

/** @param {Cell} cell It has all its flags, and nothing around it is left to open. */
function isFinished(cell) {
  const closed = board.neighbours(cell).map((it) => board.symbolAt(it));
  return closed.join("").replace(/\d/g, "") === "F".repeat(Number(board.symbolAt(cell)));
}

export function showAids() {
  const fades = preferences.value.fade_finished && !session.game?.result;
  board.highlight("finished", fades ? board.cellsWith("12345678").filter(isFinished) : []);
  board.highlight("questioned", questioned());
}

/**
 * The 3BV of what is open: its empty areas, and the numbers that touch none. The true figure would
 * tell whether a number lies beside a hidden empty area. The two agree once the board is cleared.
 */
export function visibleBbbv() {
  const reached = new Set();
  let count = 0;
  for (const start of [...board.cellsWith("0"), ...board.cellsWith("12345678")]) {
    if (reached.has(`${start}`)) continue;
    count++;
    const stack = [start];
    for (let cell = stack.pop(); cell; cell = stack.pop()) {
      if (reached.has(`${cell}`)) continue;
      reached.add(`${cell}`);
      if (board.symbolAt(cell) === "0") stack.push(...board.neighbours(cell));
    }
  }
  return count;
}

/** A pinch or a zoom becomes the size of the cells from then on. */
export function keepZoom() {
  let timer = 0;
  board.frame.addEventListener("zoom", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const fitted = Number.parseFloat(getComputedStyle(board.frame).getPropertyValue("--fitted"));
      const size = Math.round(board.cellSize);
      if (!size) return; // the player has left the screen
      session.prefer({ cell_size: Math.abs(size / fitted - 1) < SNAP ? "fit" : `${size}` });
      showCellSize();
    }, ZOOM_REST_MS);
  });
}

export function showCellSize() {
  const size = Number(preferences.value.cell_size);
  board.frame.style.setProperty("--chosen", size ? `${size}px` : null);
  board.frame.style.removeProperty("--zoomed");
}
