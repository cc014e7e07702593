/** What costs you games: one line, which opens into the figures. */

import { badge, figures, html, note, setText } from "../dom.js";

/** @import { Costs } from "./types.js" */

const title = html("h2", { class: "eyebrow" }, "What costs you games");
const headline = html("p", {}, "…");
const body = html("div", { class: "prose" });

export const costsCard = html(
  "details",
  { class: "card costs" },
  html("summary", {}, title, headline),
  body,
);

/** @param {Costs["missed"][number]} missed */
function missedLine({ text, count, part, change }) {
  const bar = html("span", { class: "share" });
  bar.style.width = `${part * 100}%`;
  return html(
    "li",
    {},
    html("b", {}, count),
    html("span", {}, text, bar),
    change ? badge(change) : "",
  );
}

/** @param {Costs} costs */
export function showCosts(costs) {
  setText(title, costs.title);
  setText(headline, costs.headline || costs.notes[0]);
  const missed = [
    html("h3", { class: "eyebrow" }, costs.missed_title),
    html("ul", { class: "missed" }, ...costs.missed.map(missedLine)),
  ];
  body.replaceChildren(
    figures(costs.figures),
    ...(costs.missed.length ? missed : []),
    note(costs.notes.join(" ")),
  );
}
