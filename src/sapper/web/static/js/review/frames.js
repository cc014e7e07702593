/** A game as frames. Frame `i` is the board before move `i`; the last is the end. */

/** @import { Playback } from "../api-types.js" */

export class Frames {
  /** @param {Playback} playback */
  constructor(playback) {
    this.playback = playback;
    this.last = playback.frames.length;
  }

  /** @param {number} frame What the player saw, so with no mines even at the end. */
  position(frame) {
    const { first_board, frames } = this.playback;
    const cells = [...first_board.join("")];
    for (const { changes } of frames.slice(0, frame)) {
      for (const [index, symbol] of changes) cells[index] = symbol;
    }
    const cols = first_board[0].length;
    return first_board.map((_, row) => cells.slice(row * cols, (row + 1) * cols).join(""));
  }

  /** @param {number} frame */
  picture(frame) {
    return frame === this.last ? this.playback.last_board : this.position(frame);
  }

  /** @param {number} frame When its move was made. */
  timeOf(frame) {
    return frame < 0 ? 0 : (this.playback.frames[frame]?.seconds ?? this.playback.seconds);
  }

  /** @param {number} seconds */
  frameAt(seconds) {
    const next = this.playback.frames.findIndex((move) => move.seconds > seconds);
    return next < 0 ? this.last : next;
  }
}
