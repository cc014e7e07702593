/** Asks the solver about the position being edited, and shows what it found. */

import { call, reasonFor, Unreachable } from "../api.js";
import { byId, figures, html } from "../dom.js";
import { cellName, sentence } from "../format.js";
import { badge, marksOfAll, paragraph, showLegend, stepList } from "../prose.js";

/** @import { Board } from "../board/board.js" */
/** @import { Contradiction, Diagram, Findings, Marks, Odds } from "../types.js" */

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
    const thinking = html("p", { class: "note" }, "Counting layouts…");
    const expiry = setTimeout(() => this.#show([thinking]), STALE_MS);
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

  /** @param {Findings | Contradiction | Error} found */
  #report(found) {
    const board = this.#board;
    const isProblem = found instanceof Error || "contradiction" in found;
    const blamesCount = isProblem && (found instanceof Error || !found.contradiction.clues.length);
    byId("diagram-mines").setAttribute("aria-invalid", `${blamesCount}`);
    if (found instanceof Error) {
      this.#show([html("p", { class: "problem" }, sentence(reasonFor(found)))]);
    } else if ("contradiction" in found) {
      const { text, clues } = found.contradiction;
      const words = [badge("Contradiction", "bad"), paragraph(sentence(text), board)];
      this.#show(words, null, { clash: clues });
    } else {
      const marks = { ...marksOfAll(found.steps), guess: found.guess ? [found.guess] : [] };
      this.#show(describe(found, board, marks), found.odds, marks);
    }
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

/**
 * @param {Findings} found
 * @param {Board} board
 * @param {Marks} marks
 */
function describe({ odds, safe, mines, advice, steps, ...found }, board, marks) {
  const atLeast = odds.exact ? "" : "≥ ";
  const wrong = found.wrong_flags.slice(0, 8).map(cellName).join(", ");
  const texts = [
    advice,
    wrong && `Flagged, but proved safe: ${wrong}${found.wrong_flags.length > 8 ? "…" : "."}`,
  ];
  return [
    figures([
      ["Proved safe", `${atLeast}${safe}`],
      ["Proved mines", `${atLeast}${mines}`],
    ]),
    ...texts.filter(Boolean).map((text) => paragraph(text, board)),
    ...stepList(steps, board, marks),
    ...(found.log10_layouts === null ? [] : [layoutCount(found.log10_layouts)]),
  ];
}

/** @param {number} log10 */
function layoutCount(log10) {
  const power = Math.floor(log10);
  const count = Math.round(10 ** log10).toLocaleString("en");
  const words =
    power < 9
      ? [count]
      : [`About ${(10 ** (log10 - power)).toFixed(1)} × 10`, html("sup", {}, `${power}`)];
  return html("p", { class: "note" }, ...words, count === "1" ? " layout fits." : " layouts fit.");
}
