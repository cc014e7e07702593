/** Parts of a plot. Places are shares of its width and height, so text and dots never stretch. */

import { svg } from "./dom.js";

/** @typedef {[number, number]} Point From 0 to 1, rightwards and upwards. */

/** @param {Point} point */
export function place([x, y]) {
  return { x: `${(x * 100).toFixed(2)}%`, y: `${((1 - y) * 100).toFixed(2)}%` };
}

/** @param {Point[]} points A line through them, and a wash below it. */
export function trace(points) {
  const line = points.map(([x, y]) => `${x.toFixed(4)},${(1 - y).toFixed(4)}`).join(" ");
  const [left, right] = [points[0][0], points[points.length - 1][0]];
  return svg(
    "svg",
    { viewBox: "0 0 1 1", preserveAspectRatio: "none", overflow: "visible" },
    svg("polygon", { class: "wash", points: `${left},1 ${line} ${right},1` }),
    svg("polyline", { class: "trace", points: line }),
  );
}

/**
 * @param {Point} point
 * @param {string} outline A path around the origin.
 * @param {string} tone
 */
export function marker(point, outline, tone = "") {
  return svg("svg", { class: `dot ${tone}`, ...place(point) }, svg("path", { d: outline }));
}

/** @param {number} radius */
export function circle(radius) {
  return `M0 -${radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

/** @param {number} height */
export function rule(height) {
  const { y } = place([0, height]);
  return svg("line", { class: "rule", x1: 0, x2: "100%", y1: y, y2: y });
}
