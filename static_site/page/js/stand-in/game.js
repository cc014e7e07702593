/** One game in the stand-in's hands: its moves, its clock, and the record of both for Python. */

import { draw } from "./deck.js";
import { Field } from "./field.js";

/** @import { Cell, GameView } from "../api-types.js" */
/** @import { MoveKind } from "./field.js" */
/** @import { GameState } from "./types.js" */

export class Game {
  #field;
  /** @type {number | null} When the clock was last read, if it is running. */
  #readAt = null;
  #isAway = false;

  /** @param {GameState} state It is kept up to date. */
  constructor(state) {
    this.state = state;
    this.record = state.record;
    this.#field = new Field(state.rows, state.record.mines);
  }

  /** Whether there is anything for Python to store. */
  get hasNews() {
    return this.record.base_moves !== null || this.record.clicks.length > 0;
  }

  get #isTimed() {
    return this.state.is_timed && !this.#field.isOver;
  }

  /** @returns {GameView} */
  get view() {
    const { record, state } = this;
    const { status, board, rows } = this.#field;
    const paused = record.paused || (this.#isAway && this.#isTimed);
    const level = `${rows[0].length}x${rows.length}/${state.mine_count}`;
    return {
      ...state.view,
      id: record.id,
      stamp: crc32(`${level} ${rows.join("\n")}`),
      board: paused ? board.map((row) => ".".repeat(row.length)) : board,
      status,
      lesson_offer: status === "ready" ? state.view.lesson_offer : "",
      paused,
      seconds: record.seconds,
      ticking: this.#readAt !== null,
      mines_left: status === "won" ? 0 : state.mine_count - this.#field.count(/F/g),
      clicks: state.view.clicks + record.clicks.length,
      can_undo:
        !paused &&
        status !== "won" &&
        (record.clicks.some((it) => it.is_move) || !!record.base_moves),
    };
  }

  /** Brings `record.seconds` up to now. The clock runs on, unless the board is out of sight. */
  tick(isAway = this.#isAway) {
    const now = performance.now();
    this.record.seconds += (now - (this.#readAt ?? now)) / 1000;
    this.#isAway = isAway;
    this.#readAt = this.#isTimed && !isAway && !this.record.paused ? now : null;
  }

  /**
   * @param {"open" | "flag" | "chord" | "auto-flag"} gesture
   * @param {Cell} cell
   * @returns {boolean} False, with nothing done, if only Python can do it.
   */
  click(gesture, cell) {
    const field = this.#field;
    if (field.at(cell) === undefined) return false;
    if (this.record.paused || field.isOver) return true;
    if (gesture === "open") return this.#play(/\d/.test(field.at(cell)) ? "chord" : "reveal", cell);
    if (gesture !== "auto-flag") return this.#play(gesture, cell);
    const mines =
      field.at(cell) === `${field.around(cell, ".F").length}` ? field.around(cell, ".") : [];
    this.record.auto_flagged ||= mines.length > 0;
    return mines.length ? mines.every((it) => this.#play("flag", it)) : this.#play("chord", cell);
  }

  /**
   * @param {MoveKind} kind
   * @param {Cell} cell
   */
  #play(kind, cell) {
    const { record, state } = this;
    const targets = this.#field.targets(kind, cell);
    if (targets.length && kind === "flag") this.#field.flag(cell);
    else if (targets.length) {
      const isDealt = record.mines.length > 0 || state.is_timed || record.opening !== null;
      const mines = isDealt ? record.mines : draw(record.options, state.rows, cell);
      const field = new Field(state.rows, mines ?? []);
      // The fair mode may move a mine out of the way.
      if (!mines || (record.options.mode === "fair" && targets.some((it) => field.isMine(it))))
        return false;
      field.open(targets);
      [this.#field, record.mines, state.is_timed] = [field, mines, true];
    }
    state.rows = this.#field.rows;
    record.clicks.push({ kind, cell, seconds: record.seconds, is_move: targets.length > 0 });
    if (this.#field.isOver) this.#readAt = null;
    return true;
  }
}

/** @param {string} text As `zlib.crc32` has it, in hex. */
export function crc32(text) {
  let crc = -1;
  for (const letter of text) {
    crc ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).padStart(8, "0");
}
