/** A reviewed game as frames. Frame `i` is the board before move `i`; the last is the end. */

/** @import { Review } from "./types.js" */

export class Frames {
  #frame = 0;
  #cells;

  /** @param {Review} review */
  constructor(review) {
    this.review = review;
    this.last = review.frames.length;
    this.#cells = [...review.first_board.join("")];
  }

  /** @param {number} frame What the player saw, so with no mines even at the end. */
  position(frame) {
    const { first_board, frames } = this.review;
    if (frame < this.#frame) {
      this.#cells = [...first_board.join("")];
      this.#frame = 0;
    }
    for (; this.#frame < frame; this.#frame++) {
      for (const [index, symbol] of frames[this.#frame].changes) this.#cells[index] = symbol;
    }
    const cols = first_board[0].length;
    return first_board.map((_, row) => this.#cells.slice(row * cols, (row + 1) * cols).join(""));
  }

  /** @param {number} frame */
  picture(frame) {
    return frame === this.last ? this.review.last_board : this.position(frame);
  }

  /** @param {number} frame */
  timeOf(frame) {
    return this.review.frames[frame]?.seconds ?? this.review.seconds;
  }

  /** @param {number} seconds */
  frameAt(seconds) {
    const next = this.review.frames.findIndex((move) => move.seconds > seconds);
    return next < 0 ? this.last : next;
  }
}
