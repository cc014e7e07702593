/** Draws a slide over a board: a veil on the rest, outlines and letters. One unit is one cell. */

import { html } from "../ui.js";

/** @import { Board } from "./board.js" */
/** @import { Cell, CellNote, SlideView } from "../api-types.js" */

// The two kinds of outline often run along the same edges, so one lies inside the other.
const INSETS = { solid: -0.02, dashed: 0.09 };
const LEGIBLE_PX = 23;
const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @type {Record<string, string>} A line just outside each side of a cell. */
const WALLS = { top: "M0 -.1h1", bottom: "M0 1.1h1", left: "M-.1 0v1", right: "M1.1 0v1" };

/** @param {{board: Board, slide: SlideView}} props */
export function Drawing({ board: { rows, cols, cellSize }, slide }) {
  const scale = Math.max(1, LEGIBLE_PX / (cellSize || LEGIBLE_PX));
  const holes = slide.lit.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
  const walls = slide.walls.map(
    ([[row, col], edge]) =>
      html`<path class="wall" d=${WALLS[edge]} transform="translate(${col} ${row})" />`,
  );
  /** @param {string} layer */
  const lines = (layer) =>
    slide.outlines.map(([kind, cells]) => {
      // Round ends join the sides up, but would close the gaps between dashes.
      const ends = layer === "line" && kind === "dashed" ? "butt" : "round";
      return html`<path class="${layer} ${kind}" stroke-linecap=${ends} d=${outline(cells, INSETS[kind])} />`;
    });
  return html`<svg class="drawing" viewBox="0 0 ${cols} ${rows}">
    <path class="dimmed" d=${holes && `M0 0H${cols}V${rows}H0z${holes}`} />
    ${walls}${slide.beyond.map(pastTheEdge)}${lines("halo")}${lines("line")}
    ${slide.notes.map(([cell, note]) => tagsOf(cell, note, scale))}
  </svg>`;
}

/** @param {[Cell, CellNote]} note A cell past a cut edge, which the board itself does not have. */
function pastTheEdge([[row, col], { content, is_striped, letter }]) {
  const symbol = content.endsWith("mine") ? "✹" : content ? "✓" : "";
  const looks = `beyond ${content} ${is_striped ? "striped" : ""}`;
  return html`<g class=${looks} transform="translate(${col + 0.5} ${row + 0.5}) scale(0.01)">
    <rect x="-44" y="-44" width="88" height="88" rx="14" />
    <path d="M-40 0L0 -40M-38 38L38 -38M0 40L40 0" />
    <text>${letter + symbol}</text>
  </g>`;
}

/**
 * The letter at a cell's top left corner, and the number that it had at the top right.
 * @param {Cell} cell
 * @param {CellNote} note
 * @param {number} scale More than 1 where the cells are too small to read them.
 */
function tagsOf([row, col], { letter, was, number, content }, scale) {
  // Tags are drawn in hundredths of a cell, since browsers misplace type that is under 1px.
  /** @type {(x: number, y: number, size: number) => string} */
  const at = (x, y, size) => `translate(${col + x} ${row + y}) scale(${size / 100})`;
  const corner = 0.32 - 0.24 * scale;
  const name = html`<g class="letter" transform=${at(corner, corner, scale)}>
    <circle r="26" /><text>${letter}</text>
  </g>`;
  const struck = html`<g class="was" transform=${at(0.76, 0.28, 1)}>
    <text>${was}</text><path d="M-13 8L13 -8" />
  </g>`;
  return [letter && (content || number !== null) && name, was !== null && scale < 1.3 && struck];
}

/**
 * The path round some cells, a little inside their edges: a line for each outer side of a cell.
 * @param {Cell[]} cells
 * @param {number} inset
 */
function outline(cells, inset) {
  const inside = new Set(cells.map(String));
  const lines = cells.flatMap(([row, col]) => {
    /** @type {(down: number, across: number) => boolean} */
    const has = (down, across) => inside.has(`${[row + down, col + across]}`);
    return SIDES.filter(([down, across]) => !has(down, across)).map(([down, across]) => {
      const ends = [-1, 1].map((way) => {
        const [y, x] = [way * across, way * down]; // along the side
        // It stops short at an outer corner, and runs on into an inner one.
        const along = 0.5 + (has(y, x) ? (has(y + down, x + across) ? inset : 0) : -inset);
        const out = 0.5 - inset;
        return `${col + 0.5 + across * out + x * along} ${row + 0.5 + down * out + y * along}`;
      });
      return `M${ends.join("L")}`;
    });
  });
  return lines.join("");
}
