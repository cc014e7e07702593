/** A small plot of one series, oldest value first. */

import { html, svg } from "../dom.js";
import { circle, marker, place, rule, trace } from "../plot.js";

/** @import { Point } from "../plot.js" */

/** @typedef {{text: string, id: string}} GameLink */
/** @typedef {{caption: string, values: number[], labels: string[], top: number, axis: string[], links: GameLink[], as_bars: boolean}} Trend */

const BAR_SHARE = 0.76;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {Trend} series */
function line({ values, labels, top, links }) {
  const step = 1 / (values.length - 1);
  /** @type {Point[]} */
  const points = values.map((value, index) => [index * step, value / top]);
  const dots = points.map((point, index) => {
    const dot = marker(point, circle(values.length > 40 ? 2 : 3));
    const title = svg("title", {}, labels[index]);
    if (!links.length) return svg("g", {}, title, dot);
    // The whole strip around a dot leads to its game, so that a thumb can hit it.
    const [left, right] = [Math.max(point[0] - step / 2, 0), Math.min(point[0] + step / 2, 1)];
    const strip = {
      class: "strip",
      x: percent(left),
      width: percent(right - left),
      height: "100%",
    };
    const link = { href: `#review=${links[index].id}`, "aria-label": labels[index] };
    return svg("a", link, title, svg("rect", strip), dot);
  });
  return [trace(points), ...dots];
}

/** @param {Trend} series */
function bars({ values, labels, top }) {
  const room = 1 / values.length;
  return values.map((value, index) => {
    const height = Math.max(value / top, 0.015); // a bar of 0 is a sliver, not a gap
    const size = { width: percent(room * BAR_SHARE), height: percent(height), rx: 2 };
    const corner = place([(index + (1 - BAR_SHARE) / 2) * room, height]);
    return svg("rect", { class: "column", ...corner, ...size }, svg("title", {}, labels[index]));
  });
}

/** @param {Trend} series */
export function trend(series) {
  const { caption, labels, axis: ticks } = series;
  const axis = [0, 0.5, 1].flatMap((height, index) => [
    rule(height),
    svg("text", { ...place([0, height]), dx: -8, dy: 4, "text-anchor": "end" }, ticks[index]),
  ]);
  const label = `${caption}: from ${labels[0]} to ${labels.at(-1)}`;
  return html(
    "figure",
    {},
    html("figcaption", { class: "note" }, caption),
    svg(
      "svg",
      { class: "plot", role: series.links.length ? "group" : "img", "aria-label": label },
      ...axis,
      ...(series.as_bars ? bars(series) : line(series)),
    ),
  );
}
