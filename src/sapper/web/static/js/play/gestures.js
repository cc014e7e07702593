/** Turns gestures on the board into actions, and shows a press until its answer comes. */

import { announce } from "../alerts.js";
import { listenToKeys } from "../board/keyboard.js";
import { listenToMouse } from "../board/mouse.js";
import { listenToTouch } from "../board/touch.js";
import { listenToZoom } from "../board/zoom.js";
import { _, ngettext } from "../i18n.js";
import { preferences } from "../preferences.js";
import { toggleQuestion } from "./aids.js";
import * as coach from "./coach.js";
import { session } from "./session.js";
import { board, isOver, openCells, play as state } from "./state.js";

/** @import { Cell, GameView } from "../api-types.js" */
/** @import { Gestures } from "../board/mouse.js" */

const SLOW_MS = 300;

export function listenToPlayer() {
  /** @type {Cell[]} */
  let pressed = [];
  /** @type {Set<Cell[]>} */
  const awaited = new Set();

  const isLive = () => session.game !== null && !isOver(session.game) && !session.game.paused;
  const sink = () => board.highlight("sunk", [...pressed, ...[...awaited].flat()]);

  /**
   * @param {Cell} cell
   * @param {boolean} isChord
   * @returns {Cell[]}
   */
  function footprint(cell, isChord) {
    if (!isChord && !board.isClue(cell)) return [cell];
    return [cell, ...board.neighbours(cell)];
  }

  /**
   * @param {import("../api-types.js").Click["do"]} kind
   * @param {Cell} cell
   */
  async function play(kind, cell) {
    const before = session.game;
    if (!before) return;
    if (state.value.isAsking && kind !== "flag") return coach.why(cell);
    coach.stopBot();
    const { no_flags, auto_flag } = preferences.value;
    if (kind === "flag" && isLive() && toggleQuestion(cell)) return;
    if (kind === "flag" && no_flags && board.symbolAt(cell) !== "F") return;
    if (kind !== "flag" && auto_flag && !no_flags && board.isClue(cell)) kind = "auto-flag";
    const cells = kind === "flag" || !isLive() ? [] : footprint(cell, kind === "chord");
    awaited.add(cells);
    sink();
    const slow = setTimeout(() => board.frame.classList.add("waiting"), SLOW_MS);
    const answer = await session.act({ do: kind, cell });
    clearTimeout(slow);
    board.frame.classList.remove("waiting");
    awaited.delete(cells);
    sink();
    if (answer && !isOver(answer.game)) announce(describe(kind, cell, before, answer.game));
  }

  /** @param {Cell} cell */
  function open(cell) {
    const { isFlagging, isAsking } = state.value;
    // There is nothing to flag before the first cell is open.
    const flags = isFlagging && !isAsking && !board.isClue(cell) && openCells(session.game) > 0;
    play(flags ? "flag" : "open", cell);
  }

  /** @param {Cell} cell */
  const isIdleClick = (cell) =>
    board.isClue(cell) && !preferences.value.chord_click && !state.value.isAsking;

  /** @type {Gestures} */
  const gestures = {
    press(cell, isChord) {
      const isMove = cell && isLive() && !state.value.isAsking;
      pressed = isMove ? footprint(cell, isChord) : [];
      sink();
    },
    open: (cell) => (isIdleClick(cell) ? undefined : open(cell)),
    tap: open,
    chord: (cell) => play("chord", cell),
    flag: (cell) => play("flag", cell),
    hold: (cell) => play(state.value.isFlagging || board.isClue(cell) ? "open" : "flag", cell),
  };

  listenToMouse(board, gestures);
  listenToTouch(board, gestures);
  listenToZoom(board);
  listenToKeys(board, { " ": open, enter: open, f: gestures.flag });
}

/** @type {(kind: string, cell: Cell, before: GameView, after: GameView) => string} */
function describe(kind, [row, col], before, after) {
  if (before.stamp === after.stamp) return _("Nothing changed.");
  const left = ngettext("{count} mine left.", "{count} mines left.", after.mines_left);
  const symbol = after.board[row]?.[col];
  if (kind === "auto-flag" && after.mines_left !== before.mines_left) return left;
  if (kind === "flag") {
    return `${symbol === "F" ? _("Flag set.") : _("Flag removed.")} ${left}`;
  }
  const count = openCells(after) - openCells(before);
  const opened = ngettext("{count} cell opened.", "{count} cells opened.", count);
  return `${symbol === "0" ? _("Empty.") : `${symbol}.`} ${opened}`;
}
