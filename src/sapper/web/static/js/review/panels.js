/** The words of a review: on the whole game, and on one move. */

import { badge, button, byId, explained, figures, html, moreFigures } from "../dom.js";
import { clockFace } from "../format.js";
import { paragraph, withCells } from "../prose.js";

/** @import { Board } from "../board/board.js" */
/** @import { Comment, Moment, Remark, Summary } from "./types.js" */

/** @type {(summary: Summary, board: Board) => void} */
export function showSummary(summary, board) {
  byId("review-title").replaceChildren(html("span", {}, summary.title));
  const facts = summary.facts.map((fact) => html("span", { class: "note" }, fact));
  byId("summary").replaceChildren(
    html("div", { class: "heading" }, badge(summary.verdict.badge), ...facts),
    paragraph(summary.verdict.headline, board),
  );
  byId("review-figures").replaceChildren(
    figures(summary.figures),
    explained(summary.scores),
    moreFigures([...summary.figures, ...summary.more_figures]),
  );
}

/** @type {(moment: Moment, seconds: number, action: () => void) => Node} */
export function momentButton(moment, seconds, action) {
  const item = button("", action, { "data-frame": moment.index });
  item.append(badge(moment.badge), html("span", { class: "note" }, clockFace(seconds)));
  return item;
}

/** @param {number} frame */
export function showCurrentMoment(frame) {
  const strip = byId("moments");
  for (const item of strip.querySelectorAll("button")) {
    const isCurrent = item.dataset.frame === `${frame}`;
    item.setAttribute("aria-current", `${isCurrent}`);
    if (!isCurrent) continue;
    const least = item.offsetLeft + item.offsetWidth - strip.clientWidth;
    strip.scrollLeft = Math.min(Math.max(strip.scrollLeft, least), item.offsetLeft);
  }
}

/** @type {(comment: Comment, remark: Remark, board: Board) => void} */
export function showComment(comment, remark, board) {
  const name = html("strong", {}, ...withCells(comment.heading, board));
  byId("move").replaceChildren(
    html("p", { class: "heading" }, name, comment.badge ? badge(comment.badge) : ""),
    ...remark.texts.map((text) => paragraph(text, board)),
  );
  byId("show-answer").textContent = comment.offer;
  byId("show-answer").hidden = !comment.answer || remark === comment.answer;
}
