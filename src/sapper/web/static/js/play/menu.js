/** The dialog in which a game is chosen. */

import { sentence } from "../api.js";
import { Blocks } from "../blocks.js";
import { Dialog } from "../dialog.js";
import { absorbDoubleClick } from "../double-click.js";
import { withValues } from "../form.js";
import { _, ngettext } from "../i18n.js";
import { useAnswer } from "../state.js";
import { html, useMemo, useState } from "../ui.js";
import { boardAction, raceCodeIn } from "./link.js";
import { session } from "./session.js";
import { board, play } from "./state.js";

/** @import { Action } from "./session.js" */

const LARGE_CELL_PX = 38;
const DENSITY = 0.16;

/**
 * The menu with one more level: as many large cells as this screen has room for.
 * @param {import("../api-types.js").Block[]} blocks
 */
function withFittingLevel(blocks) {
  const cellSize = Math.min(LARGE_CELL_PX, innerWidth / 10);
  const [rows, cols] = board.capacity(cellSize).map((it) => Math.min(Math.max(it, 6), 100));
  const [mines, size] = [Math.round(rows * cols * DENSITY), `${cols}×${rows}`];
  const about = ngettext("{size}\n{count} mine", "{size}\n{count} mines", mines, { size });
  const level = { value: `${cols}x${rows}/${mines}`, label: _("Fit my screen"), about };
  const menu = structuredClone(blocks);
  const fields = menu.flatMap((block) => (block.kind === "form" ? block.fields : []));
  fields.find(({ control }) => control === "size")?.choices.push(level);
  return menu;
}

export function Menu() {
  const [{ code, ...options }, setValues] = useState({ ...session.known.options, code: "" });
  const [problem, setProblem] = useState("");
  const [isDealing, setDealing] = useState(false);
  const menu = useMemo(() => withFittingLevel(session.known.menu ?? []), []);
  const close = () => play.update({ isMenuOpen: false });
  /** @type {(name: string, value: string | boolean) => void} */
  const change = (name, value) => setValues((values) => ({ ...values, [name]: value }));

  /** @param {Action} action */
  async function start(action) {
    setDealing(true);
    const answer = await session.act(action, { showsRefusal: true });
    setDealing(false);
    setProblem(answer?.refusals.map(sentence).join(" ") ?? "");
    if (!answer || answer.refusals.length) return;
    close();
    queueMicrotask(() => board.focus()); // once the dialog has given the focus back
  }

  async function submit() {
    const link = raceCodeIn(code);
    if (link) return play.update({ isMenuOpen: false, link });
    const mode = "mode" in options && options.mode === "fair" ? "fair" : "classic";
    start(code.trim() ? boardAction(code, mode) : { do: "start", options });
  }

  const buttons = html`<button type="button" class="quiet" onClick=${() => start({ do: "resume" })}
      title=${_("Go on with the last unfinished game")}>${_("Resume last")}</button>
    <button class="primary">${_("Start")}</button>`;
  return html`<div style=${{ display: "contents" }} onClick=${absorbDoubleClick}>
    <${Dialog} id="menu" title=${_("New game")} problem=${problem} buttons=${buttons}
      onSubmit=${submit} onClose=${close}>
      <${Blocks} blocks=${withValues(menu, { ...options, code })} onChange=${change} />
      <${DailyBoards} start=${start} />
      ${isDealing && "efficiency" in options && options.efficiency && html`<label class="share">${_("Looking for a board…")}<progress /></label>`}
    <//>
  </div>`;
}

/** @param {{start: (action: Action) => void}} props */
function DailyBoards({ start }) {
  const { answer } = useAnswer("daily-menu", {});
  const boards = answer?.boards.map(
    ({ value: level, label, about }) =>
      html`<button type="button" onClick=${() => start({ do: "daily", level })}>
        ${label}<small>${about}</small>
      </button>`,
  );
  return html`<fieldset class="dailies">
    <legend>${_("Or play today’s daily board")}</legend>
    ${boards}
    <p class="note">${answer?.note}</p>
  </fieldset>`;
}
