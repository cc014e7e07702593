/** The board with the answer on it, the switches on its edges, and the keypad. */

import { Board } from "../board/board.js";
import { Mounted } from "../board/mount.js";
import { _ } from "../i18n.js";
import { html, useLayoutEffect } from "../ui.js";
import { askWhy, edit, sketch, state } from "./editing.js";
import { backdropOf, usePicture } from "./pictures.js";
import { cellsWhere, switched } from "./sketch.js";
import { listenToTyping, SYMBOLS } from "./typing.js";

/** @import { AnalysisView, Cell, Draft } from "../api-types.js" */

/** There is one for the life of the page, since it listens to the window. */
export const board = new Board(_("Position"), {
  id: "analysis-board",
  class: "ruled overview unturned",
});

/** @type {(cells: Cell[]) => void} */
export const light = (cells) => board.highlight("named", cells);
const type = listenToTyping(board);

/** @param {{draft: Draft, view?: AnalysisView}} props Without a `view`, the board is bare. */
export function BoardView({ draft, view }) {
  const { tiles } = sketch();
  const { isNew, showsPicture } = state.value;
  const picture = usePicture(tiles);

  useLayoutEffect(() => {
    board.show(draft.board);
    const [safe, mines] = [view?.likely_safe ?? [], view?.likely_mines ?? []];
    // A doubtful cell may be no hidden cell at all, so it gets neither a tick nor a chance.
    board.showOdds(view?.odds ?? null, [...draft.doubtful, ...safe, ...mines]);
    board.mark(view?.marks ?? {});
    board.highlight("likely-safe", safe);
    board.highlight("likely-mine", mines);
    board.highlight("doubtful", draft.doubtful);
    const corrected = cellsWhere(tiles?.read ?? [], ([r, c], read) => read !== draft.board[r][c]);
    board.highlight("corrected", corrected);
    light([]);
  }, [draft, view]);
  useLayoutEffect(() => {
    if (isNew && draft.doubtful.length) board.moveCursor(draft.doubtful[0]);
  }, [draft]);
  useLayoutEffect(() => {
    if (!tiles || !picture || !showsPicture) return;
    const backdrop = backdropOf(picture, tiles);
    board.grid.before(backdrop);
    return () => backdrop.remove();
  }, [tiles, picture, showsPicture]);

  const edges = {
    top: _("The board goes on past the top"),
    left: _("The board goes on past the left"),
    right: _("The board goes on past the right"),
    bottom: _("The board goes on past the bottom"),
  };
  /** @param {[string, string]} entry */
  const edgeSwitch = ([edge, label]) => {
    const [isCut, isGuessed] = [draft.cut.includes(edge), draft.guessed.includes(edge)];
    return html`<button type="button" id="cut-${edge}" style=${{ gridArea: edge }} aria-label=${label}
      aria-pressed=${isGuessed ? "mixed" : isCut} onClick=${() => edit(switched(sketch(), edge))}
      title=${_("Is this edge a wall, or does the board go on?")}>
      <span>${isGuessed ? _("wall?") : isCut ? _("goes on") : _("wall")}</span>
    </button>`;
  };
  /** @type {Record<string, string>} */
  const names = { ".": _("Hidden cell"), F: _("noun|Flag") };
  /** @param {string} symbol */
  const key = (symbol) => html`<button type="button" aria-label=${names[symbol] ?? symbol}
    onClick=${() => type(symbol)}><span data-symbol=${symbol}>${!names[symbol] && symbol}</span></button>`;

  return html`<${Mounted} board=${board} class="edges">${Object.entries(edges).map(edgeSwitch)}<//>
    <div id="keypad" class="bar" role="group" aria-label=${_("Fill the chosen cell")}>
      ${SYMBOLS.map(key)}
      <button type="button" class="quiet" onClick=${() => askWhy(board.cursor)}
        title=${_("Why is the chosen cell safe, a mine or unknown? (Y)")}>${_("Why?")}</button>
    </div>`;
}
