/** Asks the solver about the position being edited, and shows what it found. */

import { call, reasonFor, Unreachable } from "../api.js";
import { badge, byId, figures, html, note } from "../dom.js";
import { sentence } from "../format.js";
import { paragraph, showLegend, stepList } from "../prose.js";

/** @import { Board } from "../board/board.js" */
/** @import { Analysis, Diagram, Marks, Odds } from "../types.js" */

const STALE_MS = 200;
const RETRY_MS = 1000;

export class Analyst {
  #board;
  /** @type {Diagram | null} */
  #waiting = null;
  #isAsking = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Diagram} diagram One question at a time: edits made meanwhile become the next. */
  async study(diagram) {
    this.#waiting = diagram;
    if (this.#isAsking) return;
    this.#isAsking = true;
    const expiry = setTimeout(() => this.#show([note("Counting layouts…")]), STALE_MS);
    while (this.#waiting) {
      /** @type {Diagram} */
      const asked = this.#waiting;
      this.#waiting = null;
      const found = await call("analysis", asked).catch((error) => error);
      if (found instanceof Unreachable) {
        this.#waiting ??= asked;
        await new Promise((wake) => setTimeout(wake, RETRY_MS));
      } else if (!this.#waiting) this.#report(found);
    }
    clearTimeout(expiry);
    this.#isAsking = false;
  }

  /** @param {Analysis | Error} found */
  #report(found) {
    const isRefused = found instanceof Error;
    byId("diagram-mines").setAttribute("aria-invalid", `${isRefused || found.is_count_at_fault}`);
    if (isRefused) return this.#show([html("p", { class: "problem" }, sentence(reasonFor(found)))]);
    const words = [
      found.problem ? badge(found.problem) : figures(found.figures),
      ...found.texts.map((text) => paragraph(text, this.#board)),
      ...stepList(found.steps, this.#board, found.marks),
      ...(found.note ? [note(found.note)] : []),
    ];
    this.#show(words, found.odds, found.marks);
  }

  /**
   * @param {Node[]} words
   * @param {Odds | null} odds
   * @param {Marks} marks
   */
  #show(words, odds = null, marks = {}) {
    byId("findings").replaceChildren(...words);
    showLegend(byId("analysis-legend"), odds);
    this.#board.showOdds(odds);
    this.#board.mark(marks);
    this.#board.highlight("named", []);
  }
}
