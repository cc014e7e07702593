/** One page of games. A click on a row reviews its game, or resumes it. */

import { badge, button, html } from "../dom.js";
import { goTo } from "../navigation.js";
import { session } from "../play/session.js";

/** @import { GameLine } from "./types.js" */

/** @param {GameLine} line */
export async function openGame(line) {
  if (!line.can_resume) return goTo(`review=${line.id}`);
  const answer = await session.act({ do: "resume", id: line.id });
  if (answer && !answer.refusals.length) await goTo("play");
}

/**
 * @param {GameLine} line
 * @param {string[]} names
 * @param {(line: GameLine) => void} showMore
 */
function row(line, names, showMore) {
  const about = `${line.title}, ${line.date}`;
  const verb = line.can_resume ? "Resume" : "Review";
  const open = button(verb, () => openGame(line), {
    id: `open-${line.id}`,
    class: line.can_resume ? "resume" : "quiet review",
    "aria-label": `${verb} ${about}`,
  });
  const more = button("⋯", () => showMore(line), {
    id: `more-${line.id}`,
    class: "quiet",
    "aria-label": `More about ${about}`,
  });
  const made = html(
    "tr",
    {},
    html("td", { class: "when" }, line.date),
    html("th", { scope: "row" }, line.title, html("span", { class: "note" }, line.note)),
    html("td", { class: "result" }, badge(line.result), html("span", {}, ` ${line.verdict}`)),
    ...line.figures.map((value, index) =>
      html("td", { class: "number", "data-name": names[index] }, value),
    ),
    html("td", { class: "actions" }, open, more),
  );
  made.addEventListener("click", ({ target }) => {
    const isOnButton = target instanceof Element && target.closest("button");
    if (!isOnButton && getSelection()?.isCollapsed !== false) openGame(line);
  });
  return made;
}

/**
 * @param {GameLine[]} lines
 * @param {string[]} names Of the figures.
 * @param {(line: GameLine) => void} showMore
 */
export function gameTable(lines, names, showMore) {
  const headings = [
    ...["Date", "Level", "Result"].map((name) => html("th", { scope: "col" }, name)),
    ...names.map((name) => html("th", { scope: "col", class: "number" }, name)),
    html("th", { scope: "col" }, html("span", { class: "spoken" }, "Actions")),
  ];
  return html(
    "table",
    { class: "game-list" },
    html("thead", {}, html("tr", {}, ...headings)),
    html("tbody", {}, ...lines.map((line) => row(line, names, showMore))),
  );
}
