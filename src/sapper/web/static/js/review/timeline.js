/** The 3BV solved over time, with a marker on each key moment. */

import { svg } from "../dom.js";
import { circle, marker, rule, trace } from "../plot.js";

/** @import { Point } from "../plot.js" */
/** @import { Review } from "./types.js" */

/** @type {Record<string, string>} A shape for each tone, since colour alone would not tell. */
const SHAPES = { warn: "M0 -6L6 5H-6z", bad: "M0 -7L7 0 0 7-7 0z" };

/** @param {Review} review */
export function timeline({ frames: moves, moments, bbbv, seconds }) {
  const total = moves.at(-1)?.solved ?? 0;
  /** @type {(time: number, solved: number) => Point} */
  const at = (time, solved) => [time / (seconds || 1), 0.08 + (0.84 * solved) / (total || 1)];
  /** @param {number} index */
  const before = (index) => at(moves[index]?.seconds ?? seconds, moves[index - 1]?.solved ?? 0);

  const stairs = moves.flatMap((move, index) => [before(index), at(move.seconds, move.solved)]);
  const markers = moments
    .filter((moment) => !moment.is_pause)
    .map(({ index, badge: { tone = "" } }) =>
      marker(before(index), SHAPES[tone] ?? circle(4.5), tone),
    );
  const summary = `3BV solved: ${total} of ${bbbv}`;
  return svg(
    "svg",
    { class: "plot", role: "img", "aria-label": `${summary}, plotted over time` },
    rule(0),
    trace([at(0, 0), ...stairs, before(moves.length)]),
    svg("text", { x: 8, y: 12 }, summary),
    ...markers,
  );
}
