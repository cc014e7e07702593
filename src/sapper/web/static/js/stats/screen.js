/** The statistics of each level and mode. A record or a plotted time leads to its game. */

import { toast } from "../alerts.js";
import { call, reasonFor } from "../api.js";
import { byId, figures, html, note } from "../dom.js";
import { sentence } from "../format.js";
import { trend } from "./trend.js";

/** @import { Figure, Screen } from "../types.js" */
/** @import { GameLink, Trend } from "./trend.js" */
/** @typedef {{title: string, links: GameLink[]}} RecordRow */
/** @typedef {{title: string, figures: Figure[], more: Figure[], records: RecordRow[], trends: Trend[], note: string}} Level */

/**
 * @param {RecordRow[]} rows
 * @param {string[]} names
 */
function recordTable(rows, names) {
  /** @param {GameLink} link */
  const cell = ({ text, id }) => html("td", {}, html("a", { href: `#review=${id}` }, text));
  /** @param {RecordRow} row */
  const line = ({ title, links }) =>
    html("tr", {}, html("th", { scope: "row" }, title), ...links.map(cell));
  return html(
    "table",
    { class: "records" },
    html("thead", {}, html("tr", {}, ...names.map((name) => html("th", { scope: "col" }, name)))),
    html("tbody", {}, ...rows.map(line)),
  );
}

/**
 * @param {Level} level
 * @param {string[]} recordNames
 */
function levelCard(level, recordNames) {
  return html(
    "section",
    { class: "card panel" },
    html("h2", { class: "headline" }, level.title),
    figures([...level.figures, ...level.more]),
    ...(level.records.length ? [recordTable(level.records, recordNames)] : []),
    html("div", { class: "trends" }, ...level.trends.map(trend)),
    note(level.note),
  );
}

/** @param {{levels: Level[], record_names: string[], note: string, notices: string[]}} statistics */
function cardsOf({ levels, record_names, note: unfinished, notices }) {
  for (const text of notices) toast(text);
  const cards = levels.map((level) => levelCard(level, record_names));
  if (!cards.length) cards.push(message("No finished games yet", "Your times will be kept here."));
  return unfinished ? [...cards, note(unfinished)] : cards;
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
