/** The analysis board: a position to edit, and its history. */

import { complain, toast } from "../alerts.js";
import { callWithFile, reasonFor } from "../api.js";
import { Board } from "../board/board.js";
import { byId, onClicks } from "../dom.js";
import { sentence } from "../format.js";
import { recall, remember } from "../memory.js";
import { goTo } from "../navigation.js";
import { setUpBrushes } from "./brushes.js";
import { Analyst } from "./findings.js";

/** @import { Cell, Diagram, Screen } from "../types.js" */

const MAX_UNDOS = 200;
/** @type {Diagram} */
const EXAMPLE = {
  board: `.........
    .........
    ..21212..
    ..10001..
    ..21012..
    ...101...
    ...212...
    .........
    .........`.split(/\s+/),
  mine_count: 14,
};

const board = new Board(byId("analysis-board"), "Position");
const analyst = new Analyst(board);
const [colsField, rowsField, minesField] = ["cols", "rows", "mines"].map((name) =>
  byId(`diagram-${name}`, HTMLInputElement),
);
const textDialog = byId("text-dialog", HTMLDialogElement);
const textField = byId("position-text", HTMLTextAreaElement);

/** @type {Diagram} */
let diagram = JSON.parse(recall("sessionStorage", "diagram") ?? "null") ?? EXAMPLE;
/** @type {Diagram[]} */
const earlier = [];

function show() {
  board.show(diagram.board);
  colsField.valueAsNumber = board.cols;
  rowsField.valueAsNumber = board.rows;
  if (minesField.valueAsNumber !== diagram.mine_count) minesField.value = `${diagram.mine_count}`;
  byId("diagram-undo").toggleAttribute("disabled", !earlier.length);
  remember("sessionStorage", "diagram", JSON.stringify(diagram));
  analyst.study(diagram);
}

/** @param {Partial<Diagram>} change */
function edit(change, joinsLastEdit = false) {
  if (!joinsLastEdit && earlier.push(diagram) > MAX_UNDOS) earlier.shift();
  diagram = { ...diagram, ...change };
  show();
}

function undo() {
  diagram = earlier.pop() ?? diagram;
  show();
}

/** @type {(cell: Cell, symbol: string, continuesStroke: boolean) => void} */
function paint([row, col], symbol, continuesStroke) {
  const line = [...diagram.board[row]].with(col, symbol).join("");
  edit({ board: diagram.board.with(row, line) }, continuesStroke);
}

function resize() {
  if (!colsField.reportValidity() || !rowsField.reportValidity()) return;
  const [cols, length] = [colsField.valueAsNumber, rowsField.valueAsNumber];
  const lines = Array.from({ length }, (_, row) => diagram.board[row] ?? "");
  edit({ board: lines.map((line) => line.padEnd(cols, ".").slice(0, cols)) });
}

/** @param {Diagram} given */
export function showDiagram(given) {
  edit(given);
  return goTo("analysis");
}

/** @param {File} file Throws if the server cannot read it. */
export async function showFile(file) {
  const { board: lines, mine_count, notice } = await callWithFile("analysis-file", file);
  await showDiagram({ board: lines, mine_count: mine_count ?? diagram.mine_count });
  if (notice) toast(notice);
  if (mine_count === null) minesField.select();
}

function editAsText() {
  const level = `${board.cols}x${board.rows}/${diagram.mine_count}`;
  textField.value = [level, ...diagram.board].join("\n");
  byId("text-problem").textContent = "";
  textDialog.showModal();
  textField.select();
}

byId("text-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await showFile(new File([textField.value], ""));
    textDialog.close();
  } catch (error) {
    byId("text-problem").textContent = sentence(reasonFor(error));
  }
});

addEventListener("paste", ({ clipboardData, target }) => {
  const isForField = target instanceof Element && target.matches("input, textarea");
  if (byId("analysis-screen").hidden || isForField || !clipboardData) return;
  showFile(clipboardData.files[0] ?? new File([clipboardData.getData("text")], "")).catch(complain);
});

colsField.addEventListener("change", resize);
rowsField.addEventListener("change", resize);
minesField.addEventListener("input", () => {
  if (minesField.checkValidity()) edit({ mine_count: minesField.valueAsNumber });
});
setUpBrushes(board, paint);
onClicks({
  "diagram-undo": undo,
  "diagram-clear": () => edit({ board: diagram.board.map((line) => ".".repeat(line.length)) }),
  "diagram-text": editAsText,
});

/** @type {Screen} */
export const screen = { enter: show, shortcuts: { u: undo } };
