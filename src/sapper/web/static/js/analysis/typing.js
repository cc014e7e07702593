/** Typing on the analysis board: a click chooses a cell, and a key or the keypad fills it. */

import { listenToKeys } from "../board/keyboard.js";
import { listenToTouch } from "../board/touch.js";
import { listenToZoom } from "../board/zoom.js";
import { askWhy, sketch, write } from "./editing.js";
import { draftOf } from "./sketch.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../api-types.js" */

export const SYMBOLS = [..."012345678.F"];

/** @param {Board} board Returns the function that types a symbol at the cursor. */
export function listenToTyping(board) {
  /** @type {string | null} What a drag is copying. */
  let stroke = null;
  let hasDragged = false;
  /** The cursor, if typing has just brought it to a new row: Enter then has nothing to do. */
  let wrappedTo = "";

  /** @type {(cell: Cell, by: number) => Cell} In reading order, as far as the board goes. */
  function onFrom([row, col], by) {
    const index = Math.min(Math.max(row * board.cols + col + by, 0), board.rows * board.cols - 1);
    return [Math.floor(index / board.cols), index % board.cols];
  }

  /** @param {string} symbol */
  function type(symbol) {
    const cell = board.cursor;
    write(cell, symbol);
    // In a picture, the next cell to type on is the next doubtful one.
    board.goToCell(sketch().tiles ? (draftOf(sketch()).doubtful[0] ?? cell) : onFrom(cell, 1));
    wrappedTo = board.cursor[0] > cell[0] ? `${board.cursor}` : "";
  }

  /** @param {Cell} cell */
  function newLine(cell) {
    if (wrappedTo !== `${cell}`) board.goToCell([Math.min(cell[0] + 1, board.rows - 1), 0]);
    wrappedTo = "";
  }

  /** @param {Cell} cell */
  function rubOut(cell) {
    board.goToCell(board.symbolAt(cell) === "." ? onFrom(cell, -1) : cell);
    write(board.cursor, ".");
  }

  /** @param {Cell} cell */
  function flag(cell) {
    board.moveCursor(cell);
    write(cell, board.symbolAt(cell) === "F" ? "." : "F");
  }

  /** @param {Cell} cell A second tap on a hidden cell asks about it. */
  function tap(cell) {
    const isAgain = `${cell}` === `${board.cursor}` && board.grid.matches(":focus-within");
    board.moveCursor(cell);
    if (isAgain && ".F".includes(board.symbolAt(cell))) askWhy(cell);
  }

  board.grid.addEventListener("mousedown", (event) => {
    const cell = board.cellOf(event.target);
    event.preventDefault();
    if (!cell) return;
    if (event.button !== 0) return flag(cell);
    if (event.detail > 1) tap(cell);
    else board.moveCursor(cell);
    [stroke, hasDragged] = [board.symbolAt(cell), false];
  });
  board.grid.addEventListener("mouseover", (event) => {
    const cell = board.cellOf(event.target);
    if (!cell || !stroke || !event.buttons || board.symbolAt(cell) === stroke) return;
    write(cell, stroke, hasDragged);
    hasDragged = true;
  });
  addEventListener("mouseup", () => {
    stroke = null;
  });
  board.frame.addEventListener("contextmenu", (event) => event.preventDefault());

  listenToTouch(board, { press() {}, tap, hold: flag });
  listenToZoom(board);
  listenToKeys(board, {
    ...Object.fromEntries(SYMBOLS.map((symbol) => [symbol.toLowerCase(), () => type(symbol)])),
    " ": (cell) => board.goToCell(onFrom(cell, 1)),
    enter: newLine,
    backspace: rubOut,
    delete: (cell) => write(cell, "."),
    y: askWhy,
  });
  return type;
}
