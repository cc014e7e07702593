/** A small plot of one series, oldest value first. */

import { html, svg } from "../dom.js";
import { circle, marker, place, rule, trace } from "../plot.js";

/** @import { Point } from "../plot.js" */

/** @param {number} value The least round number that is not below it. */
export function roundUp(value) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return ([1, 2, 3, 4, 6, 8].find((count) => count * unit >= value) ?? 10) * unit;
}

/**
 * @param {string} caption
 * @param {number[]} values
 * @param {number} top
 * @param {(value: number) => string} format
 */
export function trend(caption, values, top, format) {
  /** @type {Point[]} */
  const points = values.map((value, index) => [index / (values.length - 1), value / top]);
  const axis = [0, 0.5, 1].flatMap((height) => [
    rule(height),
    svg(
      "text",
      { ...place([0, height]), dx: -8, dy: 4, "text-anchor": "end" },
      format(height * top),
    ),
  ]);
  const dots = points.map((point, index) => {
    const dot = marker(point, circle(values.length > 40 ? 2 : 3));
    dot.append(svg("title", {}, format(values[index])));
    return dot;
  });
  const label = `${caption}: from ${format(values[0])} to ${format(values[values.length - 1])}`;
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
