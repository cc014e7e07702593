/** The statistics of each level and mode, and the latest games. */

import { call, reasonFor } from "../api.js";
import { byId, figures, html } from "../dom.js";
import { capitalized, duration, orDash, percent, sentence } from "../format.js";
import { goTo } from "../navigation.js";
import { badge } from "../prose.js";
import { roundUp, trend } from "./trend.js";

/** @import { FinishedGame, LevelStatistics, Screen } from "../types.js" */

const MARKED = "Games with help, undo or a known board count, but set no time and no streak.";
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{level: string, mode: string}} entry */
function title({ level, mode }) {
  return capitalized(mode === "classic" ? level : `${level}, ${mode}`);
}

/** @param {LevelStatistics} entry */
function levelCard(entry) {
  const { recent_seconds: times, win_rates: rates } = entry;
  /** @param {number} value */
  const seconds = (value) => `${Number(value.toFixed(1))} s`;
  const top = roundUp(Math.max(...times));
  const trends = [
    times.length > 1 ? [trend(`Times of the last ${times.length} wins`, times, top, seconds)] : [],
    rates.length > 1 ? [trend("Win rate, from the first games on", rates, 1, percent)] : [],
  ];
  return html(
    "section",
    { class: "card panel" },
    html("h2", { class: "headline" }, title(entry)),
    figures([
      ["Games", entry.games.toLocaleString("en")],
      ["Win rate", percent(entry.win_rate)],
      ["Best time", orDash(entry.best_seconds, duration)],
      ["Median time", orDash(entry.median_seconds, duration)],
      ["Streak", `${entry.streak}`],
      ["Best streak", `${entry.best_streak}`],
    ]),
    html("div", { class: "trends" }, ...trends.flat()),
  );
}

/** @param {FinishedGame} game */
function gameLink(game) {
  const details = [...game.marks, WHEN.format(game.played_at * 1000)];
  return html(
    "a",
    { class: "button", href: `#review=${game.id}` },
    game.won ? badge("Won", "good") : badge("Lost", "bad"),
    `${title(game)} · ${duration(game.seconds)}`,
    html("span", { class: "note" }, details.join(" · ").replace("known-", "known ")),
  );
}

/** @param {{levels: LevelStatistics[], recent: FinishedGame[]}} statistics */
function ledger({ levels, recent }) {
  if (!levels.length) return [message("No finished games yet", "Your times will be kept here.")];
  const latest = html(
    "section",
    { class: "card panel" },
    html("h2", { class: "eyebrow" }, "Latest games: choose one to review"),
    html("div", { class: "games" }, ...recent.map(gameLink)),
  );
  return [...levels.map(levelCard), latest, html("p", { class: "note" }, MARKED)];
}

/**
 * @param {string} heading
 * @param {string} text
 */
function message(heading, text) {
  return html(
    "div",
    { class: "card empty" },
    html("h2", { class: "headline" }, heading),
    html("p", {}, text),
    html("a", { class: "button primary", href: "#play" }, "Play"),
  );
}

/** @type {Screen} */
export const screen = {
  async enter() {
    const cards = await call("statistics").then(ledger, (error) => [
      message("No statistics", sentence(reasonFor(error))),
    ]);
    byId("stats-screen").replaceChildren(...cards);
  },
  shortcuts: { escape: () => goTo("play") },
};
