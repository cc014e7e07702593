/** The statistics of each level and mode, and the latest games. */

import { call, reasonFor } from "../api.js";
import { badge, byId, figures, html, note } from "../dom.js";
import { sentence } from "../format.js";
import { trend } from "./trend.js";

/** @import { Badge, Figure, Screen } from "../types.js" */
/** @typedef {{title: string, figures: Figure[], trends: import("./trend.js").Trend[], note: string}} Level */
/** @typedef {{id: string, badge: Badge, text: string, note: string, played_at: number}} GameLine */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Level} level */
function levelCard(level) {
  return html(
    "section",
    { class: "card panel" },
    html("h2", { class: "headline" }, level.title),
    figures(level.figures),
    html("div", { class: "trends" }, ...level.trends.map(trend)),
    note(level.note),
  );
}

/** @param {GameLine} game */
function gameLink(game) {
  const details = [game.note, WHEN.format(game.played_at * 1000)].filter(Boolean);
  return html(
    "a",
    { class: "button", href: `#review=${game.id}` },
    badge(game.badge),
    game.text,
    html("span", { class: "note" }, details.join(" · ")),
  );
}

/** @param {{levels: Level[], recent: GameLine[]}} statistics */
function cardsOf({ levels, recent }) {
  if (!levels.length) return [message("No finished games yet", "Your times will be kept here.")];
  const latest = html(
    "section",
    { class: "card panel" },
    html("h2", { class: "eyebrow" }, "Latest games: choose one to review"),
    html("div", { class: "games" }, ...recent.map(gameLink)),
  );
  return [...levels.map(levelCard), latest];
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
    const cards = await call("statistics").then(cardsOf, (error) => [
      message("No statistics", sentence(reasonFor(error))),
    ]);
    byId("stats-screen").replaceChildren(...cards);
  },
};
