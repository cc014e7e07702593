/** What the player asks of the coach and the bot, and when the advice no longer holds. */

import { complain } from "../alerts.js";
import { call } from "../api.js";
import { Walk } from "../walkthrough.js";
import { session } from "./session.js";
import { play } from "./state.js";

/** @import { AdviceView, Cell, GameView } from "../api-types.js" */

const BOT_PACE_MS = 450;

/** The next step, or else the next stage. Quick presses add up. */
export async function hint() {
  play.update({ isAsking: false, isTrayOpen: false, botRun: null });
  await session.lastAction;
  const { advice, question } = play.value;
  if (advice?.topic === "hint" && advice.walk.turn(1)) return;
  play.update({ question: { about: openPart(session.game), stage: (question?.stage ?? 0) + 1 } });
}

/** @param {Cell} cell */
export async function why(cell) {
  stopBot();
  await session.lastAction;
  play.update({ question: { about: openPart(session.game), cell } });
}

/** @param {AdviceView | null} answer To the question that is open. */
export function showAdvice(answer) {
  const cell = play.value.question?.cell;
  play.update({ question: null });
  if (!answer) return;
  noteHelp("hints");
  const { title, slides } = answer;
  play.update({ advice: { topic: cell ? "why" : "hint", title, walk: new Walk(slides), cell } });
}

/** @param {string} advantage Help has just cost the game its record, and the page should say so. */
export function noteHelp(advantage) {
  if (!session.game?.advantages.includes(advantage)) session.refresh();
}

export function toggleAsking() {
  const isAsking = !play.value.isAsking && !session.game?.result;
  play.update({ isAsking, advice: null, botRun: null });
}

export function dismiss() {
  play.update({ isAsking: false, advice: null, question: null });
}

export function toggleOdds() {
  play.update({ showsOdds: !play.value.showsOdds && !session.game?.result });
}

export function botStep() {
  stopBot();
  botMove(null);
}

export async function toggleBot() {
  if (play.value.botRun) return stopBot();
  const botRun = {};
  play.update({ botRun });
  while (play.value.botRun === botRun && (await botMove(botRun))) {
    await new Promise((wake) => setTimeout(wake, BOT_PACE_MS));
  }
  if (play.value.botRun === botRun) stopBot();
}

export function stopBot() {
  if (play.value.botRun) play.update({ botRun: null });
}

/** @param {object | null} run */
async function botMove(run) {
  if (!(await call("bot").catch(complain)) || play.value.botRun !== run) return false;
  const answer = await session.act({ do: "bot" });
  if (!answer?.bot || answer.game.result || answer.refusals.length) return false;
  const { cell, view } = answer.bot;
  // The bot has made its move already, so begin with the step that led to it.
  const walk = new Walk(view.slides, view.slides.length - 1);
  play.update({ isAsking: false, advice: { topic: "bot", title: view.title, walk, cell } });
  return true;
}

/** @param {GameView | null} game Flags are left out: advice holds while the player follows it. */
function openPart(game) {
  return `${game?.id} ${game?.board}`.replaceAll("F", ".");
}

session.onChange((game, before) => {
  const { advice, question, isAsking, showsOdds, isTrayOpen } = play.value;
  const isAnother = game.id !== before?.id;
  const hasStopped = game.result || game.paused;
  if (isAnother || hasStopped) stopBot();
  if (isAnother && isTrayOpen) play.update({ isTrayOpen: false });
  // Odds left on would cost the next game its record.
  if (showsOdds && (isAnother || game.result)) toggleOdds();
  const isInUse = advice || question || isAsking;
  if (isInUse && (hasStopped || openPart(game) !== openPart(before))) dismiss();
});
