/** All that the Play screen shows, apart from the cells: the board draws those itself. */

import { Board } from "../board/board.js";
import { _ } from "../i18n.js";
import { recall } from "../memory.js";
import { State } from "../state.js";
import { useLayoutEffect, useRef } from "../ui.js";
import { session } from "./session.js";

/** @import * as Api from "../api-types.js" */

/**
 * @typedef {object} Advice What the coach is saying.
 * @property {"hint" | "why" | "bot"} topic
 * @property {string} title
 * @property {import("../walkthrough.js").Walk} walk
 * @property {Api.Cell} [cell] The one that was asked about, or played.
 */

/** @typedef {Omit<Api.GameView, "board" | "stamp" | "clicks" | "seconds">} GameSummary */

export const play = new State({
  /** Without what every move changes, so that most moves render nothing: see `liveGame`. */
  game: /** @type {GameSummary | null} */ (null),
  isFlagging: false,
  isMenuOpen: false,
  /** The race code whose card is open. */
  link: "",
  /** On a phone, the less common tools are behind a button. */
  isTrayOpen: false,
  advice: /** @type {Advice | null} */ (null),
  /** While the player is asking, a click on a cell is a question and never a move. */
  isAsking: false,
  /** For the coach, until it has answered: a stage of the hint, or a cell. */
  question: /** @type {{about: string, stage?: number, cell?: Api.Cell} | null} */ (null),
  showsOdds: false,
  /** @type {{game?: string, cells?: Api.Cell[]}} Question marks are notes, and no moves. */
  questionMarks: JSON.parse(recall("localStorage", "question marks") ?? "{}"),
  /** A token for the bot's present run. */
  botRun: /** @type {object | null} */ (null),
});

/** The whole game and its clock, anew after each move and at each full second. */
export const liveGame = new State({ game: session.game, seconds: 0 });
let nextSecond = 0;
session.onChange(function tick() {
  const { game, seconds } = session;
  liveGame.update({ game, seconds });
  clearTimeout(nextSecond);
  if (game?.ticking) nextSecond = setTimeout(tick, 1020 - (seconds % 1) * 1000);
});

export const board = new Board(_("Minefield"), { id: "play-board" });

/** @param {GameSummary | null} game */
export const isOver = (game) => game?.status === "won" || game?.status === "lost";

/** @param {Api.GameView | null} game Gives their count. */
export const openCells = (game) => game?.board.join("").replace(/\D/g, "").length ?? 0;

/** @param {Api.Command["do"]} name Gives a button's action. */
export function command(name) {
  return () => {
    play.update({ botRun: null });
    session.act({ do: name });
    board.focus();
  };
}

/**
 * A hook for a panel that may lie over the board on a phone. It gets the class `above`, which
 * moves it to the top of the screen, if it then hides less of these cells.
 * @param {Api.Cell[]} cells
 */
export function useClearOf(cells) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = panel.current;
    if (!element) return;
    /** @param {boolean} isAbove */
    const hiddenIf = (isAbove) => {
      element.classList.toggle("above", isAbove);
      const { top, bottom } = element.getBoundingClientRect();
      const boxes = cells
        .filter((it) => board.has(it))
        .map((cell) => board.elementOf(cell).getBoundingClientRect());
      return boxes.filter((box) => box.bottom > top && box.top < bottom).length;
    };
    element.classList.toggle("above", cells.length > 0 && hiddenIf(true) < hiddenIf(false));
  });
  return panel;
}
