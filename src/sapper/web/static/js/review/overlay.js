/** What a review draws over the board, in units of a cell: its pins, and the pointer's trail. */

import { html } from "../ui.js";

/** @import { Pin, Playback } from "../api-types.js" */

const TRAIL_SECONDS = 1.5;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/** @param {{playback: Playback, pins: Pin[], seconds: number | null}} props */
export function Overlay({ playback, pins, seconds }) {
  const [rows, cols] = [playback.first_board.length, playback.first_board[0].length];
  return html`<svg class="overlay" viewBox="0 0 ${cols} ${rows}">
    <g>${pins.map(drawPin)}</g>
    ${seconds !== null && trail(playback.pointer, seconds)}
  </svg>`;
}

/** @param {Pin} pin The area of a stall's ring grows with its seconds. */
function drawPin({ cell: [row, col], kind, label, size }) {
  const ring = Math.min(0.35 + 0.3 * Math.sqrt(size), 2.5);
  /** @type {(x: number, y: number, radius: number) => unknown} */
  const disc = (x, y, radius) => html`<g transform="translate(${x} ${y})">
    <circle r=${radius} /><text>${label}</text>
  </g>`;
  // The order of a better move stands on its cell's corner, and leaves the number in view.
  let shapes = [html`<rect width="1" height="1" rx="0.15" />`, disc(0, 0, 0.32)];
  if (kind === "flag")
    shapes.unshift(
      html`<use href="static/icons.svg#flag" x="0.1" y="0.1" width="0.8" height="0.8" />`,
    );
  if (kind === "stall") shapes = [disc(0.5, 0.5, ring)];
  if (kind === "waste") shapes = [disc(0.82, 0.18, 0.16)];
  return html`<g class="pin ${kind}" transform="translate(${col} ${row})">${shapes}</g>`;
}

/** @type {(samples: Playback["pointer"], seconds: number) => unknown} */
function trail(samples, seconds) {
  const last = samples.findLastIndex(([time]) => time <= seconds);
  if (last < 0) return null;
  const first = samples.findLastIndex(([time]) => time <= seconds - TRAIL_SECONDS);
  const points = samples.slice(Math.max(first, 0), last + 1).map(([, row, col]) => [col, row]);
  const [, row, col, buttons] = samples[last];
  /** @type {(button: number, sweep: number) => unknown} Each half fills while its button is held. */
  const half = (button, sweep) => html`<path class=${buttons & (button | MIDDLE) ? "held" : ""}
    d="M0 -0.3a0.3 0.3 0 0 ${sweep} 0 0.6z" />`;
  return html`<g class="pointer">
    <polyline points=${points.join(" ")} />
    <g transform="translate(${col} ${row})">${half(LEFT, 0)}${half(RIGHT, 1)}</g>
  </g>`;
}
