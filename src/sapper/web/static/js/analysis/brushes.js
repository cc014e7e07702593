/** Painting on the analysis board, with the mouse, a finger or the keys. */

import { listenToKeys } from "../board/keyboard.js";
import { listenToTouch } from "../board/touch.js";
import { listenToZoom } from "../board/zoom.js";
import { button, byId, html } from "../dom.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../types.js" */

const SYMBOLS = [..."012345678.F"];
/** @type {Record<string, string>} */
const NAMES = { ".": "Hidden cell", F: "Flag" };

/**
 * @param {Board} board
 * @param {(cell: Cell, symbol: string, continuesStroke: boolean) => void} paint
 */
export function setUpBrushes(board, paint) {
  let brush = "1";
  /** @type {string | null} What a drag is laying down. */
  let stroke = null;

  const buttons = SYMBOLS.map((symbol) => {
    const choice = button("", () => choose(symbol), { "aria-label": NAMES[symbol] ?? symbol });
    choice.append(html("span", { "data-symbol": symbol }, NAMES[symbol] ? "" : symbol));
    return choice;
  });

  /** @param {string} symbol */
  function choose(symbol) {
    brush = symbol;
    for (const [index, choice] of buttons.entries()) {
      choice.setAttribute("aria-pressed", `${SYMBOLS[index] === symbol}`);
    }
  }

  /** @type {(cell: Cell, symbol: string) => string} Painting a symbol over itself rubs it out. */
  const toggled = (cell, symbol) => (board.symbolAt(cell) === symbol ? "." : symbol);
  /** @param {Cell} cell */
  const dab = (cell) => paint(cell, toggled(cell, brush), false);
  /** @param {Cell} cell */
  const flag = (cell) => paint(cell, toggled(cell, "F"), false);
  /** @type {(symbol: string) => (cell: Cell) => void} */
  const typing = (symbol) => (cell) => paint(cell, symbol, false);

  board.grid.addEventListener("mousedown", (event) => {
    const cell = board.cellOf(event.target);
    event.preventDefault();
    if (!cell) return;
    board.moveCursor(cell);
    stroke = toggled(cell, event.button === 0 ? brush : "F");
    paint(cell, stroke, false);
  });
  board.grid.addEventListener("mouseover", (event) => {
    const cell = board.cellOf(event.target);
    if (cell && stroke && event.buttons) paint(cell, stroke, true);
  });
  addEventListener("mouseup", () => {
    stroke = null;
  });
  board.frame.addEventListener("contextmenu", (event) => event.preventDefault());

  listenToTouch(board, { press() {}, tap: dab, hold: flag });
  listenToZoom(board);
  listenToKeys(board, {
    ...Object.fromEntries(SYMBOLS.map((symbol) => [symbol.toLowerCase(), typing(symbol)])),
    f: flag,
    " ": dab,
    enter: dab,
    backspace: typing("."),
    delete: typing("."),
  });
  byId("brushes").append(...buttons);
  choose(brush);
}
