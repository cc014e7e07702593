/** Draws a chart. Places are shares of its width and height, so text and dots never stretch. */

import { _ } from "./i18n.js";
import { html } from "./ui.js";

/** @import { Chart } from "./api-types.js" */

const BAR_SHARE = 0.76;
/** A bar of nothing is drawn as a sliver, so that it does not look like a gap. */
const LOWEST_BAR = 0.015;

/** @param {number} share */
const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {{block: Chart}} props */
export function ChartBlock({ block }) {
  const { caption, points, axis, top, bottom } = block;
  if (!points.length) return null;
  const heights = points.map(({ value }) => (value - bottom) / (top - bottom || 1));
  const rules = axis.map((text, index) => {
    const y = percent(1 - index / (axis.length - 1));
    return html`<line class="rule" x1="0" x2="100%" y1=${y} y2=${y} />
      <text x="0" y=${y} dx="-8" dy="4" text-anchor="end">${text}</text>`;
  });
  const ends = { first: points[0].label, last: points[points.length - 1].label };
  const label = _("{caption}: from {first} to {last}", { caption, ...ends });
  const role = points.some((point) => point.action) ? "group" : "img";
  return html`<figure>
    <figcaption class="note">${caption}</figcaption>
    <svg class="plot" role=${role} aria-label=${label}>
      ${rules}${(block.shape === "bars" ? bars : line)(block, heights)}
    </svg>
  </figure>`;
}

/**
 * @param {Chart} chart
 * @param {number[]} heights From 0 to 1.
 */
function line({ points }, heights) {
  const step = 1 / Math.max(points.length - 1, 1);
  const corners = heights.map((height, index) => `${index * step},${1 - height}`).join(" ");
  const dots = points.map(({ label, action }, index) => {
    const x = index * step;
    const dot = html`<title>${label}</title>
      <circle class="dot" cx=${percent(x)} cy=${percent(1 - heights[index])}
        r=${points.length > 40 ? 2 : 3} />`;
    if (action?.do !== "go") return html`<g>${dot}</g>`;
    // The whole strip around a dot is the link, so that a thumb can hit it.
    const [left, right] = [Math.max(x - step / 2, 0), Math.min(x + step / 2, 1)];
    return html`<a href="#${action.argument}" aria-label=${label}>
      <rect class="strip" x=${percent(left)} width=${percent(right - left)} height="100%" />${dot}
    </a>`;
  });
  return html`<svg viewBox="0 0 1 1" preserveAspectRatio="none" overflow="visible">
      <polygon class="wash" points="0,1 ${corners} ${(points.length - 1) * step},1" />
      <polyline class="trace" points=${corners} />
    </svg>
    ${dots}`;
}

/**
 * @param {Chart} chart
 * @param {number[]} heights From 0 to 1.
 */
function bars({ points }, heights) {
  const room = 1 / points.length;
  return points.map(({ label }, index) => {
    const height = Math.max(heights[index], LOWEST_BAR);
    const left = (index + (1 - BAR_SHARE) / 2) * room;
    return html`<rect rx="2" x=${percent(left)} y=${percent(1 - height)}
      width=${percent(room * BAR_SHARE)} height=${percent(height)}><title>${label}</title></rect>`;
  });
}
