/** Turns gestures on the board into actions, and shows a press until its answer comes. */

import { announce } from "../alerts.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToMouse } from "../board/mouse.js";
import { listenToTouch } from "../board/touch.js";
import { listenToZoom } from "../board/zoom.js";
import { byId, setPressed } from "../dom.js";
import { counted } from "../format.js";
import { session } from "./session.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, Game, Gestures } from "../types.js" */

const SLOW_MS = 300;

/**
 * @param {Board} board
 * @param {import("./coach.js").Coach} coach
 */
export function listenToPlayer(board, coach) {
  let isFlagging = false;
  /** @type {Cell[]} */
  let pressed = [];
  /** @type {Set<Cell[]>} */
  const awaited = new Set();

  const isLive = () => session.game !== null && !session.game.result && !session.game.paused;
  const sink = () => board.highlight("sunk", [...pressed, ...[...awaited].flat()]);
  /** @param {Cell} cell */
  const isClue = (cell) => /\d/.test(board.symbolAt(cell));

  /**
   * @param {Cell} cell
   * @param {boolean} isChord
   * @returns {Cell[]}
   */
  function footprint(cell, isChord) {
    if (!isChord && !isClue(cell)) return [cell];
    const steps = [-1, 0, 1];
    const [row, col] = cell;
    return steps.flatMap((down) => steps.map((by) => /** @type {Cell} */ ([row + down, col + by])));
  }

  /**
   * @param {"open" | "flag" | "chord"} kind
   * @param {Cell} cell
   */
  async function play(kind, cell) {
    const before = session.game;
    if (!before) return;
    if (coach.isAsking && kind !== "flag") return coach.why(cell);
    coach.stopBot();
    const cells = kind === "flag" || !isLive() ? [] : footprint(cell, kind === "chord");
    awaited.add(cells);
    sink();
    const slow = setTimeout(() => board.frame.classList.add("waiting"), SLOW_MS);
    const answer = await session.act({ do: kind, cell });
    clearTimeout(slow);
    board.frame.classList.remove("waiting");
    awaited.delete(cells);
    sink();
    if (answer && !answer.game.result) announce(describe(kind, cell, before, answer.game));
  }

  /** @param {Cell} cell */
  const open = (cell) =>
    play(isFlagging && !coach.isAsking && !isClue(cell) ? "flag" : "open", cell);

  /** @type {Gestures} */
  const gestures = {
    press(cell, isChord) {
      pressed = cell && isLive() && !coach.isAsking ? footprint(cell, isChord) : [];
      sink();
    },
    open,
    tap: open,
    chord: (cell) => play("chord", cell),
    flag: (cell) => play("flag", cell),
    hold: (cell) => play(isFlagging || isClue(cell) ? "open" : "flag", cell),
  };

  listenToMouse(board, gestures);
  listenToTouch(board, gestures);
  listenToZoom(board);
  listenToKeys(board, { " ": open, enter: open, f: gestures.flag });
  byId("flag-switch").addEventListener("click", () => {
    isFlagging = !isFlagging;
    setPressed("flag-switch", isFlagging);
  });
}

/**
 * @param {string} kind
 * @param {Cell} cell
 * @param {Game} before
 * @param {Game} after
 */
function describe(kind, [row, col], before, after) {
  if (before.stamp === after.stamp) return "Nothing changed.";
  const symbol = after.board[row]?.[col];
  if (kind === "flag") {
    return `Flag ${symbol === "F" ? "set" : "removed"}. ${counted(after.mines_left, "mine")} left.`;
  }
  /** @param {Game} game */
  const openCells = (game) => game.board.join("").replace(/\D/g, "").length;
  const opened = openCells(after) - openCells(before);
  return `${symbol === "0" ? "Empty" : symbol}. ${counted(opened, "cell")} opened.`;
}
