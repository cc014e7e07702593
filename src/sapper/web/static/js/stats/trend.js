/** A small plot of one series, oldest value first. */

import { html, svg } from "../dom.js";
import { circle, marker, place, rule, trace } from "../plot.js";

/** @import { Point } from "../plot.js" */

/** @typedef {{caption: string, values: number[], labels: string[], top: number, axis: string[]}} Trend */

/** @param {Trend} series */
export function trend({ caption, values, labels, top, axis: ticks }) {
  /** @type {Point[]} */
  const points = values.map((value, index) => [index / (values.length - 1), value / top]);
  const axis = [0, 0.5, 1].flatMap((height, index) => [
    rule(height),
    svg("text", { ...place([0, height]), dx: -8, dy: 4, "text-anchor": "end" }, ticks[index]),
  ]);
  const dots = points.map((point, index) => {
    const dot = marker(point, circle(values.length > 40 ? 2 : 3));
    dot.append(svg("title", {}, labels[index]));
    return dot;
  });
  const label = `${caption}: from ${labels[0]} to ${labels.at(-1)}`;
  return html(
    "figure",
    {},
    html("figcaption", { class: "note" }, caption),
    svg(
      "svg",
      { class: "plot", role: "img", "aria-label": label },
      ...axis,
      trace(points),
      ...dots,
    ),
  );
}
