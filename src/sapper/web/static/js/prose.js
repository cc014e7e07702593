/** The solver's words, tied to the cells that they name. */

import { button, html } from "./dom.js";

/** @import { Board } from "./board/board.js" */
/** @import { Cell, Marks, Odds, Step } from "./types.js" */

const CELL_NAME = /(\(\d+, ?\d+\))/;

/** @type {Record<string, [string, string]>} The name and tone of each verdict and outcome. */
const VERDICTS = {
  first: ["First move", "plain"],
  proved: ["Proved", "good"],
  "good-guess": ["Good guess", "plain"],
  "risky-guess": ["Risky guess", "warn"],
  "needless-guess": ["Needless guess", "warn"],
  blunder: ["Blunder", "bad"],
  won: ["Won", "good"],
  mistake: ["Mistake", "bad"],
  "bad-luck": ["Bad luck", "warn"],
  unfinished: ["Unfinished", "plain"],
};

/**
 * @param {string} text
 * @param {string} tone
 */
export function badge(text, tone = "plain") {
  return html("span", { class: `badge ${tone}` }, text);
}

/** @param {string} verdict */
export function verdictBadge(verdict) {
  return badge(...(VERDICTS[verdict] ?? [verdict, "plain"]));
}

/** @param {string} verdict */
export function toneOf(verdict) {
  return VERDICTS[verdict]?.[1] ?? "plain";
}

/**
 * Pointing at a cell's name lights that cell.
 * @param {string} text
 * @param {Board} board
 */
function withCells(text, board) {
  return text.split(CELL_NAME).map((part, index) => {
    if (index % 2 === 0) return part;
    const cell = /** @type {Cell} */ (part.slice(1, -1).split(",").map(Number));
    const name = html("span", { class: "cell-name" }, part);
    name.addEventListener("mouseenter", () => board.highlight("named", [cell]));
    name.addEventListener("mouseleave", () => board.highlight("named", []));
    return name;
  });
}

/**
 * @param {string} text
 * @param {Board} board
 */
export function paragraph(text, board) {
  return html("p", {}, ...withCells(text, board));
}

/**
 * Choosing a step marks its own clues and cells. Choosing it again brings back `overall`.
 * @param {Step[]} steps
 * @param {Board} board
 * @param {Marks} overall
 */
export function stepList(steps, board, overall) {
  const buttons = steps.map((step) => {
    const item = button("", () => {
      const isChosen = item.getAttribute("aria-current") !== "true";
      for (const other of buttons) other.removeAttribute("aria-current");
      if (isChosen) item.setAttribute("aria-current", "true");
      showMarks(board, isChosen ? step.marks : overall);
    });
    item.append(...withCells(step.text, board));
    return item;
  });
  const items = buttons.map((item) => html("li", {}, item));
  return items.length ? [html("ol", { class: "steps" }, ...items)] : [];
}

/** @param {Step[]} steps */
export function marksOfAll(steps) {
  /** @param {keyof Marks} kind */
  const gather = (kind) => steps.flatMap((step) => step.marks[kind] ?? []);
  return { clues: gather("clues"), mines: gather("mines"), safe: gather("safe") };
}

/**
 * Mark cells, and bring them into view on a board that scrolls.
 * @param {Board} board
 * @param {Marks} marks
 */
export function showMarks(board, marks) {
  board.mark(marks);
  board.scrollTo(Object.values(marks).flat());
}

/**
 * @param {HTMLElement} legend
 * @param {Odds | null} odds
 */
export function showLegend(legend, odds) {
  legend.hidden = odds === null;
  const caption = odds?.exact
    ? "The chance of a mine, in percent."
    : "Estimated chances, in percent: the position is too tangled to count in time.";
  legend.replaceChildren("safe", html("span", { class: "ramp" }), "mine", html("p", {}, caption));
}
