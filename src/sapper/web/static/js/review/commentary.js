/** The words of a review: on the whole game, and on one move. */

import { button, figures, html } from "../dom.js";
import { capitalized, cellName, clockFace, orDash, percent, twoPlaces } from "../format.js";
import { badge, marksOfAll, paragraph, stepList, verdictBadge } from "../prose.js";

/** @import { Board } from "../board/board.js" */
/** @import { Marks, Move, Review } from "../types.js" */

/**
 * @param {Review} review
 * @param {Board} board
 */
export function summary(review, board) {
  const about = review.exact ? "" : "≈ ";
  const luck = review.luck < 0.01 ? "< 1%" : percent(review.luck);
  return [
    verdictBadge(review.outcome),
    paragraph(review.headline, board),
    figures([
      ["Accuracy", orDash(review.accuracy, (share) => `${about}${percent(share)}`)],
      ["Luck", `${about}${luck}`],
      ["3BV/s", orDash(review.bbbv_per_second, twoPlaces)],
      ["Efficiency", orDash(review.efficiency, (share) => `${Math.round(share * 100)}%`)],
    ]),
    html("p", { class: "note" }, "Luck is the chance of passing the guesses that were survived."),
  ];
}

/** @param {Review} review The moves worth a look: guesses, blunders and the longest pauses. */
export function moments({ moves, key_moments }) {
  const keys = new Set(key_moments);
  return moves.flatMap((move, index) => (move.pause || keys.has(index) ? [index] : []));
}

/**
 * @param {Review} review
 * @param {number} index
 * @param {() => void} action
 */
export function momentButton({ moves, key_moments }, index, action) {
  const { judgement, pause, seconds } = moves[index];
  const isKey = judgement && key_moments.includes(index);
  const item = button("", action, { "data-frame": index });
  item.append(
    isKey ? verdictBadge(judgement.verdict) : badge(`${pause?.seconds.toFixed(1)} s pause`),
    html("span", { class: "note" }, clockFace(seconds)),
  );
  return item;
}

/**
 * @param {Move} move
 * @param {Board} board
 * @returns {{words: Node[], marks: Marks}}
 */
export function commentOn({ kind, cell, judgement, pause }, board) {
  const steps = (judgement?.steps.length ? judgement.steps : pause?.steps) ?? [];
  /** @type {Marks} */
  const marks = marksOfAll(steps);
  if (judgement?.better) {
    const mark = judgement.verdict === "risky-guess" ? "guess" : "safe";
    marks[mark] = [...(marks[mark] ?? []), judgement.better];
  }
  if (judgement?.wrong_flag) marks.clash = [judgement.wrong_flag];

  const name = html("strong", {}, `${capitalized(kind)} ${cellName(cell)}`);
  const verdict = judgement ? [verdictBadge(judgement.verdict)] : [];
  const texts = [judgement?.text, pause?.text].flatMap((text) => text ?? []);
  const words = [
    html("p", { class: "heading" }, name, ...verdict),
    ...texts.map((text) => paragraph(text, board)),
    ...stepList(steps, board, marks),
  ];
  return { words, marks };
}
