/** The words of a review: on the whole game, and on one move. */

import { badge, button, figures, html, note } from "../dom.js";
import { clockFace } from "../format.js";
import { paragraph, stepList, withCells } from "../prose.js";

/** @import { Board } from "../board/board.js" */
/** @import { Comment, Moment, Summary } from "./types.js" */

/** @type {(summary: Summary, board: Board) => Node[]} */
export function summaryPanel(summary, board) {
  return [
    badge(summary.verdict.badge),
    paragraph(summary.verdict.headline, board),
    figures(summary.figures),
    ...summary.notes.map(note),
  ];
}

/** @type {(moment: Moment, seconds: number, action: () => void) => Node} */
export function momentButton(moment, seconds, action) {
  const item = button("", action, { "data-frame": moment.index });
  item.append(badge(moment.badge), html("span", { class: "note" }, clockFace(seconds)));
  return item;
}

/** @type {(comment: Comment, board: Board) => Node[]} */
export function commentPanel(comment, board) {
  const name = html("strong", {}, ...withCells(comment.heading, board));
  return [
    html("p", { class: "heading" }, name, comment.badge ? badge(comment.badge) : ""),
    ...comment.texts.map((text) => paragraph(text, board)),
    ...stepList(comment.steps, board, comment.marks),
  ];
}
