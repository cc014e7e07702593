/** The dialog in which a game is chosen. */

import { byId, html } from "../dom.js";
import { capitalized, sentence } from "../format.js";
import { listDailyBoards } from "./daily.js";
import { boardAction } from "./link.js";
import { session } from "./session.js";

/** @import { Action } from "../types.js" */

const dialog = byId("menu", HTMLDialogElement);
const form = byId("menu-form", HTMLFormElement);
let afterStart = () => {};

/** @param {string} name */
function field(name) {
  return /** @type {{value: string}} */ (form.elements.namedItem(name));
}

function listOptions() {
  const { level, ...others } = session.menu;
  const rows = { level: [...level, { name: "custom", brief: "Any size" }], ...others };
  for (const [row, options] of Object.entries(rows)) {
    for (const { name, brief } of options) {
      const radio = html("input", { type: "radio", name: row, value: name });
      const label = html("label", {}, radio, capitalized(name), html("small", {}, brief));
      byId(`${row.replace("_", "-")}s`).append(label);
    }
  }
}

function showWhatApplies() {
  const isNoGuess = field("mode").value === "no-guess";
  byId("custom", HTMLFieldSetElement).disabled = field("level").value !== "custom";
  byId("grades", HTMLFieldSetElement).disabled = !isNoGuess;
  byId("first-clicks", HTMLFieldSetElement).disabled = isNoGuess;
}

export function showMenu() {
  if (!session.settings) return;
  const { level, size, mode, grade, first_click } = session.settings;
  const [cols, rows, mines] = size.map(String);
  if (!field("level")) listOptions();
  const values = { cols, rows, mines, mode, first_click, grade: grade ?? "any", code: "" };
  for (const [name, value] of Object.entries(values)) field(name).value = value;
  field("level").value = session.menu.level.some(({ name }) => name === level) ? level : "custom";
  byId("menu-problem").textContent = "";
  showWhatApplies();
  listDailyBoards(start);
  session.awayFor(dialog);
  /** @type {HTMLElement} */ (form.querySelector(":checked")).focus();
}

/** @returns {Action} */
function choice() {
  const mode = field("mode").value;
  const code = field("code").value.trim();
  if (code) return boardAction(code, mode === "fair" ? mode : "classic");
  const [cols, rows, mines] = ["cols", "rows", "mines"].map((name) => Number(field(name).value));
  return {
    do: "start",
    level: field("level").value === "custom" ? `${cols}x${rows}/${mines}` : field("level").value,
    mode,
    grade: mode === "no-guess" && field("grade").value !== "any" ? field("grade").value : null,
    first_click: field("first_click").value,
  };
}

/** @param {Action} action */
async function start(action) {
  const answer = await session.act(action);
  if (!answer) return;
  byId("menu-problem").textContent = answer.refusals.map(sentence).join(" ");
  if (answer.refusals.length) return;
  dialog.close();
  afterStart();
}

/** @param {() => void} onStart */
export function setUpMenu(onStart) {
  afterStart = onStart;
  form.addEventListener("change", showWhatApplies);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(choice());
  });
  byId("resume").addEventListener("click", () => start({ do: "resume" }));
}
