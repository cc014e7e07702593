/** Keeps some cells and the words about them on the screen together, whatever its size. */

/** @import { Board } from "./board.js" */
/** @import { Cell } from "../types.js" */

const LEAST_BOARD_PX = 240;
const LEAST_CELL_PX = 10;
// Room for most slides is made at once, so that the buttons stay put from one stage to the next.
const USUAL_WORDS_PX = 180;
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
    this.#resize(null);
    this.#makeRoom();
    this.#fit(cells);
    this.#scrollPage();
    this.#board.scrollTo(cells);
  }

  /** Give the board and its cells their own size again. */
  release() {
    this.#resize(null);
    this.#board.frame.style.removeProperty("--room-y");
  }

  /** Where the words stand below the board, the board gives way. */
  #makeRoom() {
    const { frame } = this.#board;
    const [board, words] = [frame.getBoundingClientRect(), this.#words.getBoundingClientRect()];
    const bottom = scrollY + words.top + Math.max(words.height, USUAL_WORDS_PX);
    const excess = bottom + MARGIN_PX - innerHeight;
    if (words.top >= board.bottom && excess > 0) {
      frame.style.setProperty("--room-y", `${Math.max(board.height - excess, LEAST_BOARD_PX)}px`);
    }
  }

  /** @param {Cell[]} cells The board's cells shrink until these fit, in a frame as tall as before. */
  #fit(cells) {
    const { frame, grid, cols } = this.#board;
    const edges = frame.scrollWidth - grid.offsetWidth;
    const sizes = [frame.clientHeight, frame.clientWidth].map((room, axis) => {
      const places = cells.map((cell) => cell[axis]);
      return (room - edges) / (Math.max(...places) - Math.min(...places) + 1);
    });
    const size = Math.max(Math.floor(Math.min(...sizes)), LEAST_CELL_PX);
    if (cells.length && size < grid.offsetWidth / cols) this.#resize(size);
  }

  /** Only as far as the words need, and never past the top of the board. */
  #scrollPage() {
    const words = this.#words.getBoundingClientRect();
    const hidden = words.bottom + MARGIN_PX - innerHeight;
    const top = Math.min(this.#board.frame.getBoundingClientRect().top, words.top);
    if (words.height && (hidden > 0 || top < 0)) scrollBy(0, Math.min(Math.max(hidden, 0), top));
  }

  /** @param {number | null} size The middle of the view stays where it is. */
  #resize(size) {
    const { frame, grid } = this.#board;
    const before = grid.offsetWidth;
    const [x, y] = [frame.clientWidth / 2, frame.clientHeight / 2];
    const [left, top] = [frame.scrollLeft + x, frame.scrollTop + y];
    frame.style.minHeight = size ? `${frame.offsetHeight}px` : "";
    frame.style.setProperty("--framed", size ? `${size}px` : null);
    const growth = grid.offsetWidth / before;
    if (before && growth !== 1) frame.scrollTo(left * growth - x, top * growth - y);
  }
}
