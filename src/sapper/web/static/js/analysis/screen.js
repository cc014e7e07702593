/** The analysis board. A position that comes by link is kept apart from the player's own. */

import { complain, toast } from "../alerts.js";
import { call, callWithFile, Refusal, reasonFor } from "../api.js";
import { Board } from "../board/board.js";
import { copy } from "../clipboard.js";
import { byId, onClicks, setPressed } from "../dom.js";
import { sentence } from "../format.js";
import { recall, remember } from "../memory.js";
import { goTo } from "../navigation.js";
import { addressOf, draftAt, EDGES } from "./address.js";
import { Analyst } from "./findings.js";
import { askForGrid } from "./grid-dialog.js";
import { PicturePanel } from "./picture-panel.js";
import { decodePicture, pictureWith, readPicture } from "./pictures.js";
import { Sketch, stateOf } from "./sketch.js";
import { listenToTyping } from "./typing.js";

/** @import { Cell, Screen } from "../types.js" */
/** @import { Picture } from "./pictures.js" */
/** @import { State, Tiles } from "./sketch.js" */

const EXAMPLE = `.........
  .........
  ..21212..
  ..10001..
  ..21012..
  ...101...
  ...212...
  .........
  .........`.split(/\s+/);

const board = new Board(byId("analysis-board"), "Position");
const analyst = new Analyst(board, () => edit({ cut: EDGES }));
const picturePanel = new PicturePanel(board);
const [colsField, rowsField, minesField] = ["cols", "rows", "mines"].map((name) =>
  byId(`analysis-${name}`, HTMLInputElement),
);
const textDialog = byId("text-dialog", HTMLDialogElement);
const textField = byId("position-text", HTMLTextAreaElement);

const own = new Sketch(
  JSON.parse(recall("sessionStorage", "sketch") ?? "null") ??
    stateOf({ board: EXAMPLE, mine_count: 14, cut: [], doubtful: [] }),
);
let sketch = own;
/** Only the last file to be opened is shown, however long the others take. */
let openings = 0;

function show(isNew = false) {
  const { draft, state } = sketch;
  board.show(draft.board);
  colsField.valueAsNumber = state.cols;
  rowsField.valueAsNumber = state.rows;
  const count = `${state.mine_count ?? ""}`;
  if (minesField.value !== count || !minesField.validity.valid) minesField.value = count;
  for (const edge of EDGES) setPressed(`cut-${edge}`, state.cut.includes(edge));
  byId("analysis-undo").toggleAttribute("disabled", !sketch.canUndo);
  byId("own-position").hidden = sketch === own;
  if (sketch === own) remember("sessionStorage", "sketch", JSON.stringify(state));
  else history.replaceState(null, "", `#${addressOf(draft)}`);
  picturePanel.show(state);
  analyst.study(draft, isNew && !state.doubtful.length);
  if (isNew && state.doubtful.length) {
    board.moveCursor(state.doubtful[0]);
    board.scrollTo([board.cursor]);
  }
}

/** @param {string} argument */
function enter(argument) {
  const linked = argument ? draftAt(argument) : null;
  if (argument && !linked) toast("This link holds no position: perhaps it was cut short.");
  if (!linked) sketch = own;
  else if (sketch === own || addressOf(sketch.draft) !== addressOf(linked)) {
    sketch = new Sketch(stateOf(linked));
  }
  show(true);
}

/** @param {Partial<State>} change */
function edit(change) {
  sketch.edit(change);
  show();
}

/** @type {(cell: Cell, symbol: string, continuesStroke?: boolean) => void} */
function write(cell, symbol, continuesStroke) {
  sketch.write([cell], symbol, continuesStroke);
  show();
  const alike = sketch.lookAlikes(cell);
  if (!alike.length) return;
  picturePanel.offer(alike.length, () => {
    sketch.write(alike, symbol);
    show();
    board.focus();
  });
}

/** @param {"undo" | "redo"} way */
function travel(way) {
  sketch[way]();
  show();
}

function resize() {
  if (!colsField.reportValidity() || !rowsField.reportValidity()) return;
  edit({ cols: colsField.valueAsNumber, rows: rowsField.valueAsNumber, tiles: null, doubtful: [] });
}

function setMineCount() {
  if (!minesField.validity.valid) analyst.refuse("give a whole number, or leave it empty");
  else edit({ mine_count: minesField.value ? minesField.valueAsNumber : null });
}

/** @param {string} edge */
function switchEdge(edge) {
  edit({ cut: EDGES.filter((it) => sketch.state.cut.includes(it) !== (it === edge)) });
}

/** @param {State} state */
function open(state) {
  own.edit(state);
  return goTo("analysis");
}

/** @param {File} file Throws if it cannot be read. */
export async function showFile(file) {
  const opening = ++openings;
  const { draft, notices } = await callWithFile("analysis-file", file);
  if (opening === openings) await open({ ...stateOf(draft), notices });
}

/** @param {File} file Throws if it is no picture. */
export async function showPicture(file) {
  const opening = ++openings;
  await goTo("analysis");
  picturePanel.setReading(true);
  try {
    const picture = await decodePicture(file);
    const found = await readPicture(picture).catch((error) => error);
    if (opening !== openings) return;
    if (found instanceof Refusal) placeGrid(picture, null, found.message);
    else if (found instanceof Error) throw found;
    else if (byId("analysis-screen").hidden) own.edit(found);
    else await open(found);
  } finally {
    picturePanel.setReading(false);
  }
}

/**
 * @param {Picture} picture
 * @param {Tiles | null} tiles
 */
function placeGrid(picture, tiles, problem = "") {
  askForGrid(picture, tiles, (grid) => readPicture(picture, grid).then(open), problem);
}

async function adjustGrid() {
  const { tiles } = sketch.state;
  const picture = tiles && (await pictureWith(tiles.picture));
  if (picture) placeGrid(picture, tiles);
}

async function editAsText() {
  textField.value = await call("analysis-text", { draft: sketch.draft });
  byId("text-problem").textContent = "";
  textDialog.showModal();
  textField.select();
}

function copyLink() {
  const address = addressOf(sketch.draft);
  copy(new URL(`#${address}`, location.href).href, "The link is copied.", async () => {
    await goTo(address);
    toast("The link is in the address bar.");
  });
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

function isInUse() {
  return !byId("analysis-screen").hidden && !document.querySelector("dialog[open]");
}

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text").trim();
  const isForField = event.target instanceof HTMLInputElement && /^\d+$/.test(text ?? "");
  if (!text || isForField || !isInUse() || event.defaultPrevented) return;
  event.preventDefault();
  showFile(new File([text], "")).catch(complain);
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !isInUse()) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
});

colsField.addEventListener("change", resize);
rowsField.addEventListener("change", resize);
minesField.addEventListener("input", setMineCount);
listenToTyping(board, {
  write,
  next: (cell) => (sketch.state.tiles ? (sketch.state.doubtful[0] ?? cell) : null),
  ask: (cell) => analyst.why(cell),
});
onClicks({
  ...Object.fromEntries(EDGES.map((edge) => [`cut-${edge}`, () => switchEdge(edge)])),
  answer: () => analyst.showAnswer(),
  "adjust-grid": adjustGrid,
  "analysis-clear": () => edit({ board: [], tiles: null, doubtful: [] }),
  "analysis-link": copyLink,
  "analysis-text": () => editAsText().catch(complain),
  "analysis-undo": () => travel("undo"),
  "analysis-why": () => analyst.why(board.cursor),
  "show-odds": () => analyst.showOdds(),
});

/** @type {Screen} */
export const screen = {
  enter,
  leave: () => analyst.showOdds(),
  shortcuts: {
    u: () => travel("undo"),
    y: () => analyst.why(board.cursor),
    ",": () => analyst.walkthrough.turn(-1),
    ".": () => analyst.walkthrough.turn(1),
    escape: () => (analyst.walkthrough.isOpen ? analyst.showOdds() : goTo("play")),
  },
};
