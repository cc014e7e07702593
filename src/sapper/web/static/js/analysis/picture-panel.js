/** What the analysis board shows of a screenshot: the picture, its doubts and its corrections. */

import { button, byId, html, note, setPressed } from "../dom.js";
import { counted, sentence } from "../format.js";
import { backdropOf, pictureWith } from "./pictures.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../types.js" */
/** @import { State, Tiles } from "./sketch.js" */

const MOST_LISTED = 12;

export class PicturePanel {
  #board;
  /** @type {Tiles | null} */
  #tiles = null;
  /** @type {HTMLElement | null} */
  #backdrop = null;
  #isWanted = true;
  #beingRead = 0;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    byId("show-picture").addEventListener("click", () => {
      this.#isWanted = !this.#isWanted;
      this.#placeBackdrop();
    });
  }

  /** @param {State} state */
  show({ tiles, board: lines, doubtful, notices }) {
    const board = this.#board;
    /** @type {Cell[]} */
    const corrected = (tiles?.read ?? []).flatMap((line, row) =>
      [...line].flatMap((symbol, col) => (symbol === lines[row][col] ? [] : [[row, col]])),
    );
    board.highlight("corrected", corrected);
    board.highlight("doubtful", doubtful);
    byId("reading").replaceChildren(...notices.map((text) => note(sentence(text))));
    byId("offer").replaceChildren(...(doubtful.length ? this.#listOf(doubtful) : []));
    if (tiles !== this.#tiles) this.#loadBackdrop(tiles);
  }

  /** @param {boolean} hasBegun Or else, one has ended. */
  setReading(hasBegun) {
    this.#beingRead += hasBegun ? 1 : -1;
    byId("analysis-screen").ariaBusy = `${this.#beingRead > 0}`;
  }

  /**
   * @param {number} count Of the cells that look like the one just corrected.
   * @param {() => void} correct
   */
  offer(count, correct) {
    const label = `Correct ${counted(count, "cell")} like it too`;
    byId("offer").prepend(button(label, correct, { class: "primary" }));
  }

  /** @param {Cell[]} doubtful */
  #listOf(doubtful) {
    const choices = doubtful.slice(0, MOST_LISTED).map((cell) =>
      button(`(${cell})`, () => {
        this.#board.moveCursor(cell);
        this.#board.scrollTo([cell]);
      }),
    );
    const news = `${counted(doubtful.length, "doubtful cell")}, in dashes. Give each its symbol.`;
    return [html("p", {}, news), html("div", { class: "doubts" }, ...choices)];
  }

  /** @param {Tiles | null} tiles */
  async #loadBackdrop(tiles) {
    this.#tiles = tiles;
    this.#backdrop?.remove();
    this.#backdrop = null;
    this.#isWanted = true;
    const picture = tiles && (await pictureWith(tiles.picture));
    if (tiles !== this.#tiles) return;
    if (tiles && picture) this.#backdrop = backdropOf(picture, tiles);
    byId("picture-tools").hidden = !this.#backdrop;
    this.#placeBackdrop();
  }

  #placeBackdrop() {
    const backdrop = this.#isWanted ? this.#backdrop : null;
    if (backdrop) this.#board.grid.before(backdrop);
    else this.#backdrop?.remove();
    setPressed("show-picture", this.#isWanted);
  }
}
