/** The end of a game: its figures, the verdict, and what to do next. */

import { announce, toast } from "../alerts.js";
import { call, reasonFor } from "../api.js";
import { byId, figures, html } from "../dom.js";
import { capitalized } from "../format.js";
import { paragraph, verdictBadge } from "../prose.js";
import { session } from "./session.js";

/** @import { Board } from "../board/board.js" */
/** @import { Game } from "../types.js" */

/**
 * @param {Board} board
 * @param {Game} game
 * @param {Game | null} before
 */
export function showResult(board, game, before) {
  const { ending, settings } = game;
  if (Boolean(ending) === Boolean(before?.ending) && game.id === before?.id) return;
  const hadFocus = byId(ending ? "coach" : "result").contains(document.activeElement);
  byId("result").hidden = !ending;
  byId("coach").hidden = Boolean(ending);
  if (hadFocus) board.focus();
  if (!ending) return;

  const isWon = game.status === "won";
  const title = isWon ? "Cleared!" : "You hit a mine";
  const canMoveUp = isWon && settings.next_level !== null;
  byId("result-title").textContent = title;
  byId("result-figures").replaceChildren(figures(ending.figures));
  byId("standing").textContent = ending.standing;
  byId("standing").className = ending.is_best ? "best" : "note";
  byId("board-code", HTMLInputElement).value = ending.code;
  byId("next-level").hidden = !canMoveUp;
  byId("next-level").textContent = `On to ${capitalized(settings.next_level ?? "")}`;
  byId("result-new").classList.toggle("primary", !canMoveUp);
  announce(`${isWon ? "You won" : "You lost"}. ${ending.figures[0].join(" ")}. ${ending.standing}`);
  showVerdict(board, game.id);
}

/**
 * @param {Board} board
 * @param {string} gameId
 */
async function showVerdict(board, gameId) {
  /** @param {string} text */
  const note = (text) => html("p", { class: "note" }, text);
  byId("verdict").replaceChildren(note("Looking over the game…"));
  byId("outcome").replaceChildren();
  try {
    const verdict = await call("verdict");
    if (!verdict || session.game?.id !== gameId) return;
    byId("verdict").replaceChildren(paragraph(verdict.headline, board));
    if (verdict.outcome !== "won") byId("outcome").replaceChildren(verdictBadge(verdict.outcome));
  } catch (error) {
    if (session.game?.id === gameId) byId("verdict").replaceChildren(note(reasonFor(error)));
  }
}

export async function copyLink() {
  const field = byId("board-code", HTMLInputElement);
  const link = new URL(`#board=${session.game?.ending?.code}`, location.href).href;
  try {
    await navigator.clipboard.writeText(link);
    toast("Link copied. It opens this board for anyone who runs “sapper web”");
  } catch {
    // A phone on the network is no secure context, so it has no clipboard interface.
    field.value = link;
    field.select();
    toast("The link is selected: copy it from there");
  }
}
