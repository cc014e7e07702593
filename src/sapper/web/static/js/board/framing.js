/** Keeps some cells and the words about them on the screen together, whatever its size. */

/** @import { Board } from "./board.js" */
/** @import { Cell } from "../types.js" */

const LEAST_BOARD_PX = 240;
const LEAST_CELL_PX = 10;
const MARGIN_PX = 14;

export class Framing {
  #board;
  #words;

  /**
   * @param {Board} board
   * @param {HTMLElement} words
   */
  constructor(board, words) {
    this.#board = board;
    this.#words = words;
  }

  /** @param {Cell[]} cells */
  show(cells) {
    this.#makeRoom();
    this.#fit(cells);
    this.#board.scrollTo(cells);
  }

  /** Give the board its own size again, and keep the middle of the view where it is. */
  release() {
    this.#board.frame.style.removeProperty("--room-y");
    this.#resize(null);
  }

  /** Where the words stand below the board, the board gives way. Only then does the page scroll. */
  #makeRoom() {
    const { frame } = this.#board;
    const [board, words] = [frame.getBoundingClientRect(), this.#words.getBoundingClientRect()];
    if (!words.height) return;
    const excess = words.bottom + scrollY + MARGIN_PX - innerHeight;
    if (words.top >= board.bottom && excess > 0) {
      frame.style.setProperty("--room-y", `${Math.max(board.height - excess, LEAST_BOARD_PX)}px`);
    }
    const hidden = this.#words.getBoundingClientRect().bottom + MARGIN_PX - innerHeight;
    const top = Math.min(frame.getBoundingClientRect().top, words.top);
    if (hidden > 0 || top < 0) scrollBy(0, Math.min(Math.max(hidden, 0), top));
  }

  /** @param {Cell[]} cells The board's cells shrink, for this slide, until these fit. */
  #fit(cells) {
    const { frame, grid, cols } = this.#board;
    this.#resize(null);
    const edges = frame.scrollWidth - grid.offsetWidth;
    const sizes = [frame.clientHeight, frame.clientWidth].map((room, axis) => {
      const places = cells.map((cell) => cell[axis]);
      return (room - edges) / (Math.max(...places) - Math.min(...places) + 1);
    });
    const size = Math.max(Math.floor(Math.min(...sizes)), LEAST_CELL_PX);
    if (cells.length && size < grid.offsetWidth / cols) this.#resize(size);
  }

  /** @param {number | null} size */
  #resize(size) {
    const { frame, grid } = this.#board;
    const before = grid.offsetWidth;
    const middle = [
      frame.scrollLeft + frame.clientWidth / 2,
      frame.scrollTop + frame.clientHeight / 2,
    ];
    if (size) frame.style.setProperty("--framed", `${size}px`);
    else frame.style.removeProperty("--framed");
    const growth = grid.offsetWidth / before;
    if (!before || growth === 1) return;
    frame.scrollTo(
      middle[0] * growth - frame.clientWidth / 2,
      middle[1] * growth - frame.clientHeight / 2,
    );
  }
}
