/** What else can be done with one game: saving it as a file, and deleting it. */

import { complain } from "../alerts.js";
import { call } from "../api.js";
import { button, html, note } from "../dom.js";
import { session } from "../play/session.js";
import { openGame } from "./table.js";
import { download } from "./transfer.js";

/** @import { GameLine } from "./types.js" */

const form = html("form", { method: "dialog" });
const dialog = html("dialog", { id: "game-dialog", "aria-labelledby": "game-dialog-title" }, form);
document.body.append(dialog);
addEventListener("hashchange", () => dialog.close());

/**
 * @param {string} title
 * @param {Node[]} body
 * @param {Node[]} closing
 */
function fill(title, body, closing) {
  const heading = html("h2", { id: "game-dialog-title", class: "headline" }, title);
  form.replaceChildren(heading, ...body, html("div", { class: "closing" }, ...closing));
}

/** @param {() => Promise<unknown>} action */
function closeAnd(action) {
  return () => {
    dialog.close();
    action().catch(complain);
  };
}

/**
 * @param {GameLine} line
 * @param {() => void} onDelete
 */
function askToDelete(line, onDelete) {
  async function remove() {
    await call("delete-game", { game: line.id });
    session.refresh();
    onDelete();
  }
  const keep = button("Keep it", () => dialog.close());
  const sure = button("Delete", closeAnd(remove), { class: "danger" });
  fill("Delete this game?", [html("p", {}, line.delete_question)], [keep, sure]);
  keep.focus();
}

/**
 * @param {GameLine} line
 * @param {string[]} formats
 * @param {() => void} onDelete
 */
export function showGameDialog(line, formats, onDelete) {
  /** @param {string} extension */
  async function save(extension) {
    const file = await call("save-game", { game: line.id, extension });
    download(file, `sapper-${line.short_id}${extension}`);
  }
  const savers = formats.map((it) =>
    button(
      it,
      closeAnd(() => save(it)),
    ),
  );
  const saving = html("fieldset", { class: "formats" }, html("legend", {}, "Save as"), ...savers);
  const about = [line.result.text, line.figures[0], line.note, line.date, `id ${line.short_id}`];
  const open = button(
    line.can_resume ? "Resume" : "Review",
    closeAnd(() => openGame(line)),
    { class: "primary" },
  );
  fill(
    line.title,
    [note(about.filter(Boolean).join(" · ")), ...(line.can_resume ? [] : [saving])],
    [
      button("Delete…", () => askToDelete(line, onDelete), { class: "quiet" }),
      button("Cancel", () => dialog.close()),
      open,
    ],
  );
  dialog.showModal();
  open.focus();
}
