/** What the solver found, or else the slides of one proof; and the cells to correct in a picture. */

import { Blocks } from "../blocks.js";
import { ThinkLonger } from "../guesses.js";
import { _, ngettext } from "../i18n.js";
import { Legend } from "../prose.js";
import { html } from "../ui.js";
import { Walkthrough } from "../walkthrough.js";
import { board, light } from "./board-view.js";
import { edit, sketch, state } from "./editing.js";
import { confirmed, draftOf, EDGES, lookAlikes, withCut, written } from "./sketch.js";

/** @import { Action, AnalysisView, Cell, SlideView } from "../api-types.js" */

const MOST_LISTED = 12;

/** @param {Action} action */
function take(action) {
  if (action.do === "why") state.update({ explaining: { steps: true } });
  else if (action.do === "piece") edit(withCut(sketch(), EDGES));
  else edit(confirmed(sketch(), JSON.parse(action.argument)));
}

/**
 * @param {object} props
 * @param {AnalysisView} [props.view]
 * @param {AnalysisView | null} props.previous It holds its room, unseen, until the next one comes.
 * @param {string} [props.problem]
 * @param {import("../walkthrough.js").Walk} props.walk
 * @param {string} [props.label]
 * @param {() => void} props.onBack
 */
export function Findings({ view, previous, problem, walk, label, onBack }) {
  const shown = view ?? (problem ? null : previous);
  /** @param {SlideView} slide */
  const compare = (slide) => state.update({ explaining: { slides: [slide] } });
  return html`<section class="card panel" aria-label=${_("Analysis")}>
    ${problem && html`<p class="problem" role="alert">${problem}</p>`}
    ${state.value.corrected && html`<${LookAlikes} cell=${state.value.corrected} />`}
    <${Walkthrough} walk=${walk} board=${board} label=${label} />
    ${walk.isOpen && html`<button type="button" onClick=${onBack}>${_("Back to the odds")}</button>`}
    <div id="findings" class="prose ${view ? "" : "waiting"}" aria-live="polite" hidden=${walk.isOpen}>
      <${Blocks} blocks=${shown?.blocks ?? []} onAction=${take} onPoint=${light} />
      ${view?.question && !walk.isOpen && html`<${ThinkLonger} question=${view.question} onAnswer=${compare} />`}
      <${Legend} odds=${shown?.odds} />
    </div>
    <${DoubtfulCells} cells=${draftOf(sketch()).doubtful} />
  </section>`;
}

/** @param {{cell: Cell}} props */
function LookAlikes({ cell }) {
  const cells = lookAlikes(sketch(), cell);
  if (!cells.length) return null;
  const correct = () => {
    edit(written(sketch(), cells, board.symbolAt(cell)));
    board.focus();
  };
  return html`<button type="button" class="primary" onClick=${correct}>
    ${ngettext("Correct {count} cell like it too", "Correct {count} cells like it too", cells.length)}
  </button>`;
}

/** @param {{cells: Cell[]}} props */
function DoubtfulCells({ cells }) {
  if (!cells.length) return null;
  /** @param {Cell} cell */
  const choice = (cell) =>
    html`<button type="button" onClick=${() => board.goToCell(cell)}>${`(${cell})`}</button>`;
  const news = ngettext(
    "{count} cell, in dashes, may be misread. Give it its symbol with the keypad.",
    "{count} cells, in dashes, may be misread. Give each its symbol with the keypad.",
    cells.length,
  );
  return html`<p>${news}</p><div class="doubts">${cells.slice(0, MOST_LISTED).map(choice)}</div>`;
}
