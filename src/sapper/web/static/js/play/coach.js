/** Hints, odds and the bot, drawn on the board and explained beside it. */

import { complain } from "../alerts.js";
import { call } from "../api.js";
import { badge, byId, note, setPressed, setText } from "../dom.js";
import { paragraph, showLegend, showMarks, stepList } from "../prose.js";
import { session } from "./session.js";

/** @import { Board } from "../board/board.js" */
/** @import { Game, Hint, Marks, Odds } from "../types.js" */

const BOT_PACE_MS = 450;
const STALE_ODDS_MS = 150;
const INVITATION = "A hint comes in three stages: is there a safe move, where to look, and why.";

/** @param {Game | null} game Flags are left out: advice holds while the player follows it. */
function openPart(game) {
  return game?.board.join().replaceAll("F", ".");
}

/** @param {"hint" | "odds" | "bot"} about */
async function ask(about) {
  const answer = await call(about).catch(complain);
  // Help has just cost the game its record, and the page should say so.
  if (about !== "bot" && !session.game?.advantages.some((it) => it.startsWith(about))) {
    session.refresh();
  }
  return answer;
}

export class Coach {
  #board;
  #hinting = Promise.resolve();
  #hasAdvice = false;
  #showsOdds = false;
  #isAskingOdds = false;
  /** @type {object | null} A token for the bot's present run. */
  #botRun = null;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.dismiss();
    session.onChange((game, before) => this.#follow(game, before));
  }

  /** One after another, so that quick presses cannot show the stages out of order. */
  hint() {
    this.stopBot();
    this.#hinting = this.#hinting.then(() => this.#showNextStage());
  }

  async #showNextStage() {
    const answer = await ask("hint");
    if (!answer || answer.stamp !== session.game?.stamp) return;
    /** @type {Hint} */
    const hint = answer.advice;
    const title = badge({ text: hint.title });
    const steps = stepList(hint.steps, this.#board, hint.marks);
    this.#advise([title, ...steps, paragraph(hint.conclusion, this.#board)], hint.marks);
  }

  toggleOdds() {
    this.#showsOdds = !this.#showsOdds && !session.game?.result;
    setPressed("odds", this.#showsOdds);
    if (this.#showsOdds) this.#refreshOdds();
    else this.#drawOdds(null);
  }

  botStep() {
    this.stopBot();
    return this.#botMove(() => true);
  }

  async toggleBot() {
    if (this.#botRun) return this.stopBot();
    const run = {};
    const isWanted = () => this.#botRun === run;
    this.#botRun = run;
    setPressed("bot-run", true);
    while (isWanted() && (await this.#botMove(isWanted))) {
      await new Promise((wake) => setTimeout(wake, BOT_PACE_MS));
    }
    if (isWanted()) this.stopBot();
  }

  stopBot() {
    if (this.#botRun) setPressed("bot-run", false);
    this.#botRun = null;
  }

  dismiss() {
    this.#advise([note(INVITATION)], {});
    this.#hasAdvice = false;
    this.#showRulers();
  }

  /** @param {() => boolean} isWanted */
  async #botMove(isWanted) {
    if (!(await ask("bot")) || !isWanted()) return false;
    const answer = await session.act({ do: "bot" });
    if (!answer?.bot || answer.game.result || answer.refusals.length) return false;
    const { cell, reason, clues } = answer.bot;
    this.#advise([badge({ text: "Bot" }), paragraph(reason, this.#board)], { clues });
    this.#board.highlight("played", [cell]);
    this.#board.scrollTo([cell]);
    return true;
  }

  /**
   * @param {Node[]} words
   * @param {Marks} marks
   */
  #advise(words, marks) {
    this.#hasAdvice = true;
    byId("advice").replaceChildren(...words);
    this.#board.highlight("played", []);
    this.#board.highlight("named", []);
    showMarks(this.#board, marks);
    this.#showRulers();
  }

  #showRulers() {
    // The verdict on a finished game names cells too.
    this.#board.frame.classList.toggle("ruled", this.#hasAdvice || Boolean(session.game?.result));
  }

  /**
   * @param {Game} game
   * @param {Game | null} before
   */
  #follow(game, before) {
    const isAnother = game.id !== before?.id;
    const hasMoved = isAnother || openPart(game) !== openPart(before);
    setText(byId("marked"), game.no_record);
    if (hasMoved && this.#hasAdvice) this.dismiss();
    this.#showRulers();
    if (isAnother || game.result || game.paused) this.stopBot();
    // Odds left on would cost the next game its record.
    if (this.#showsOdds && (isAnother || game.result)) this.toggleOdds();
    else if (this.#showsOdds && (hasMoved || game.paused !== before?.paused)) this.#refreshOdds();
  }

  async #refreshOdds() {
    if (this.#isAskingOdds) return;
    this.#isAskingOdds = true;
    const asked = session.game;
    const expiry = setTimeout(() => this.#drawOdds(null), STALE_ODDS_MS);
    const odds = asked?.paused ? null : await ask("odds");
    clearTimeout(expiry);
    this.#isAskingOdds = false;
    if (!this.#showsOdds) return;
    if (asked?.stamp !== session.game?.stamp || asked?.paused !== session.game?.paused) {
      this.#refreshOdds();
    } else this.#drawOdds(odds && odds.stamp === asked?.stamp ? odds.advice : null);
  }

  /** @param {Odds | null} odds */
  #drawOdds(odds) {
    this.#board.showOdds(odds);
    showLegend(byId("play-legend"), odds);
  }
}
