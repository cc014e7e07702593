/** The screen's one state, and all that changes it. A linked position is kept apart from one's own. */

import { complain } from "../alerts.js";
import { callWithFile, Refusal, reasonFor } from "../api.js";
import { _ } from "../i18n.js";
import { recall, remember } from "../memory.js";
import { goTo } from "../navigation.js";
import { newestOnly, State } from "../state.js";
import { addressOf } from "./address.js";
import { decodePicture, readPicture } from "./pictures.js";
import { draftOf, sketchOf, written } from "./sketch.js";

/** @import { Cell, SlideView } from "../api-types.js" */
/** @import { Picture } from "./pictures.js" */
/** @import { Change, Sketch, Tiles } from "./sketch.js" */

/**
 * @typedef {{sketches: Sketch[], at: number}} Edits The one in view, among those to undo and redo.
 * @typedef {{picture: Picture, tiles: Tiles | null, problem: string}} GridRequest
 *
 * @typedef {object} Editing
 * @property {Edits} own
 * @property {Edits | null} linked
 * @property {{steps: true} | {why: Cell} | {slides: SlideView[]} | null} explaining
 * @property {Cell | null} corrected The cell just typed on, whose look-alikes are offered.
 * @property {boolean} isNew Until the first edit, the view goes to the answer.
 * @property {string} reading What to say while a picture or a link is read, and not yet shown.
 * @property {boolean} showsPicture
 * @property {"text" | "picture" | GridRequest | null} dialog
 */

const MAX_UNDOS = 200;
const EXAMPLE =
  "......... ......... ..21212.. ..10001.. ..21012.. ...101... ...212... ......... .........";

/** @type {(sketch: Sketch) => Edits} */
const unedited = (sketch) => ({ sketches: [sketch], at: 0 });
const draft = { board: EXAMPLE.split(" "), mine_count: 14, cut: [], guessed: [], doubtful: [] };
const example = sketchOf({ draft, notices: [], code: "" });

export const state = new State(
  /** @type {Editing} */ ({
    own: unedited({ ...example, ...JSON.parse(recall("sessionStorage", "sketch") ?? "{}") }),
    linked: null,
    explaining: null,
    corrected: null,
    isNew: true,
    reading: "",
    showsPicture: true,
    dialog: null,
  }),
);

export const edits = () => state.value.linked ?? state.value.own;
export const sketch = () => edits().sketches[edits().at];

/** @param {Partial<Editing>} changes The only way to another position: nothing said of the last stays. */
function show(changes) {
  state.update({ explaining: null, corrected: null, isNew: false, ...changes });
  if (state.value.linked) history.replaceState(sketch(), "", `#${addressOf(draftOf(sketch()))}`);
  else remember("sessionStorage", "sketch", JSON.stringify(sketch()));
}

/** @type {(next: Edits) => void} */
const showEdits = (next) => show(state.value.linked ? { linked: next } : { own: next });

/** @type {(edits: Edits, next: Sketch) => Edits} */
function after({ sketches, at }, next) {
  const earlier = sketches.slice(0, at + 1).slice(-MAX_UNDOS);
  return { sketches: [...earlier, next], at: earlier.length };
}

/** @param {Change} change What was said of a file lasts until the first change. */
export function edit(change, joinsLastEdit = false) {
  const now = { ...sketch(), notices: [], code: "", ...change };
  if (JSON.stringify(now) === JSON.stringify(sketch())) return;
  const { sketches, at } = edits();
  showEdits(after({ sketches, at: joinsLastEdit ? at - 1 : at }, now));
}

/** @type {(cell: Cell, symbol: string, continuesStroke?: boolean) => void} */
export function write(cell, symbol, continuesStroke) {
  edit(written(sketch(), [cell], symbol), continuesStroke);
  state.update({ corrected: cell });
}

/** @type {(why: Cell) => void} */
export const askWhy = (why) => state.update({ explaining: { why } });

/** @param {number} by -1 to undo, and 1 to redo. */
export function retrace(by) {
  const { sketches, at } = edits();
  if (sketches[at + by]) showEdits({ sketches, at: at + by });
}

/** @param {string} argument What follows `#analysis=`. */
export async function enter(argument) {
  const { hash } = location;
  const isShown = state.value.linked && hash === `#${addressOf(draftOf(sketch()))}`;
  let linked = isShown ? state.value.linked : null;
  if (argument && !linked) {
    // The browser's history has the position of a link that was opened before.
    const opened = history.state ?? (await readLink(hash));
    if (hash !== location.hash) return;
    linked = opened ? unedited(opened) : null;
  }
  show({ linked, isNew: true, dialog: null });
}

/** @param {string} link */
function readLink(link) {
  state.update({ reading: _("Counting layouts…") });
  return callWithFile("analysis-file", new File([link], ""))
    .then(sketchOf, complain)
    .finally(() => state.update({ reading: "" }));
}

/** @param {Sketch} opened */
export function open(opened) {
  const own = after(state.value.own, opened);
  show({ own, linked: null, isNew: true, reading: "", showsPicture: true, dialog: null });
}

/** Only the last file to be opened is shown, however long the others take. */
const newest = newestOnly();

/** @param {File} file Throws if it cannot be read. */
export async function showFile(file) {
  state.update({ reading: "" });
  open(sketchOf(await newest(callWithFile("analysis-file", file))));
  await goTo("analysis");
}

/** @param {File} file Throws if it is no picture. */
export async function showPicture(file) {
  await goTo("analysis");
  state.update({ reading: _("Reading the picture…") });
  try {
    const picture = await newest(decodePicture(file));
    const found = await newest(readPicture(picture).catch((error) => error));
    if (!(found instanceof Error)) open(found);
    else if (!(found instanceof Refusal)) throw found;
    else state.update({ dialog: { picture, tiles: null, problem: reasonFor(found) } });
  } finally {
    state.update({ reading: "" });
  }
}
