/** The share of the 3BV solved over time, with a marker on each key moment. */

import { svg } from "../dom.js";
import { circle, marker, rule, trace } from "../plot.js";

/** @import { Point } from "../plot.js" */
/** @import { Moment, Pace, Playback } from "./types.js" */

/** @type {Record<string, string>} A shape for each tone, since colour alone would not tell. */
const SHAPES = { warn: "M0 -6L6 5H-6z", bad: "M0 -7L7 0 0 7-7 0z" };

/** @type {(playback: Playback, moments: Moment[], best: Pace | null) => Element} */
export function timeline({ pace, seconds }, moments, best) {
  /** @param {Pace} of As far as this game's clock goes. */
  const reached = (of) => of.shares[of.times.findLastIndex((time) => time <= seconds)];
  const top = Math.max(reached(pace), best ? reached(best) : 0) || 1;
  /** @type {(time: number, share: number) => Point} */
  const at = (time, share) => [time / (seconds || 1), 0.08 + (0.84 * share) / top];
  /** @param {Pace} of */
  const stairs = ({ times, shares }) =>
    times.flatMap((time, index) => {
      const until = Math.min(times[index + 1] ?? seconds, seconds);
      return time > seconds ? [] : [at(time, shares[index]), at(until, shares[index])];
    });

  const markers = moments
    .filter((moment) => moment.is_plotted)
    .map(({ index, badge: { tone = "" } }) => {
      const point = at(pace.times[index + 1] ?? seconds, pace.shares[index]);
      return marker(point, SHAPES[tone] ?? circle(4.5), tone);
    });
  const caption = best ? `3BV solved. Dashed: ${best.label}` : "3BV solved";
  return svg(
    "svg",
    { class: "plot", role: "img", "aria-label": `${caption}, plotted over time` },
    rule(0),
    trace(stairs(pace)),
    ...(best ? [svg("g", { class: "best" }, trace(stairs(best)))] : []),
    svg("text", { x: "100%", dx: -8, y: "100%", dy: -5, "text-anchor": "end" }, caption),
    ...markers,
  );
}
