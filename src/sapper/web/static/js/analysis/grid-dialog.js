/** Placing the grid on a picture by hand: two corners, and the number of rows and columns. */

import { reasonFor } from "../api.js";
import { byId } from "../dom.js";
import { sentence } from "../format.js";

/** @import { Grid, Picture } from "./pictures.js" */
/** @import { Tiles } from "./sketch.js" */

/** @type {Record<string, [number, number]>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LEAST_SIDE_PX = 12;

const dialog = byId("grid-dialog", HTMLDialogElement);
const [stage, box] = [byId("grid-stage"), byId("grid-box")];
const [rowsField, colsField] = ["rows", "cols"].map((it) => byId(`grid-${it}`, HTMLInputElement));

/** The picture's width and height, and the box's two corners in its pixels. */
let size = [1, 1];
let corners = [0, 0, 1, 1];
/** @type {(grid: Grid) => Promise<void>} */
let accept = async () => {};

/**
 * @param {Picture} picture
 * @param {Tiles | null} tiles Where the grid lies now.
 * @param {(grid: Grid) => Promise<void>} read Throws if it cannot.
 * @param {string} problem Why the grid is asked for.
 */
export function askForGrid({ canvas }, tiles, read, problem = "") {
  size = [canvas.width, canvas.height];
  const [xs, ys] = [tiles?.xs, tiles?.ys].map(
    (lines, axis) => lines ?? Array.from({ length: 10 }, (_, n) => (size[axis] * (n + 1)) / 11),
  );
  corners = [xs[0], ys[0], xs[xs.length - 1], ys[ys.length - 1]];
  [rowsField.valueAsNumber, colsField.valueAsNumber] = [ys.length - 1, xs.length - 1];
  accept = read;
  stage.replaceChildren(canvas, box);
  stage.style.setProperty("--shape", `${size[0] / size[1]}`);
  byId("grid-problem").textContent = problem && sentence(problem);
  draw();
  dialog.showModal();
}

function draw() {
  const [left, top, right, bottom] = corners.map((it, index) => (100 * it) / size[index % 2]);
  box.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
  box.style.setProperty("--rows", `${rowsField.valueAsNumber || 1}`);
  box.style.setProperty("--cols", `${colsField.valueAsNumber || 1}`);
}

/**
 * @param {number} corner 0 for the top left, 1 for the bottom right.
 * @param {number[]} by In the picture's pixels.
 */
function move(corner, by) {
  for (const axis of [0, 1]) {
    const least = corner ? corners[axis] + LEAST_SIDE_PX : 0;
    const most = corner ? size[axis] : corners[2 + axis] - LEAST_SIDE_PX;
    const index = 2 * corner + axis;
    corners[index] = Math.min(Math.max(corners[index] + by[axis], least), most);
  }
  draw();
}

for (const [corner, handle] of box.querySelectorAll("button").entries()) {
  let last = [0, 0];
  handle.addEventListener("pointerdown", (event) => {
    handle.setPointerCapture(event.pointerId);
    last = [event.clientX, event.clientY];
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const scale = size[0] / stage.offsetWidth;
    move(corner, [(clientX - last[0]) * scale, (clientY - last[1]) * scale]);
    last = [clientX, clientY];
  });
  handle.addEventListener("keydown", (event) => {
    if (!(event.key in NUDGES)) return;
    event.preventDefault();
    move(
      corner,
      NUDGES[event.key].map((step) => step * (event.shiftKey ? 10 : 1)),
    );
  });
}

dialog.addEventListener("input", draw);
dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  const [left, top, right, bottom] = corners;
  try {
    await accept([left, top, right, bottom, rowsField.valueAsNumber, colsField.valueAsNumber]);
    dialog.close();
  } catch (error) {
    byId("grid-problem").textContent = sentence(reasonFor(error));
  }
});
