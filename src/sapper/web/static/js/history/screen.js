/** The history: every game, what costs you games, and export and import. */

import { complain, toast } from "../alerts.js";
import { call } from "../api.js";
import { button, byId, html, setText } from "../dom.js";
import { costsCard, showCosts } from "./costs.js";
import { Filters } from "./filters.js";
import { showGameDialog } from "./game-dialog.js";
import { gameTable } from "./table.js";
import { Transfer } from "./transfer.js";

/** @import { Screen } from "../types.js" */
/** @import { Choices, History } from "./types.js" */

const filters = new Filters(() => turnTo(1));
const transfer = new Transfer(load);
const list = html("div");
const caption = html("p", { class: "note", role: "status" });
const turners = {
  first: button("First", () => turnTo(1), { class: "quiet" }),
  back: button("Previous", () => turnTo(page - 1)),
  on: button("Next", () => turnTo(page + 1)),
  last: button("Last", () => turnTo(pages), { class: "quiet" }),
};
const pager = html("div", { class: "pager" }, ...Object.values(turners));

let [page, pages] = [1, 1];
/** @type {Choices} */
let choices;
/** A token for what is being loaded, so that an older answer never replaces a newer one. */
let loading = {};

byId("history-screen").append(
  costsCard,
  html(
    "section",
    { class: "card panel", "aria-label": "Games" },
    html("div", { class: "heading" }, html("h2", { class: "headline" }, "Games"), transfer.buttons),
    transfer.report,
    filters.element,
    list,
    html("div", { class: "heading list-end" }, caption, pager),
  ),
);

/** @param {number} number */
function turnTo(number) {
  page = Math.min(Math.max(number, 1), pages);
  refresh().catch(complain);
}

/** @param {History} view */
function show(view) {
  ({ page, pages } = view);
  const address = filters.address(page);
  history.replaceState(null, "", address ? `#history=${address}` : "#history");
  const focused = list.querySelector(":focus")?.id;
  /** @param {import("./types.js").GameLine} line */
  const more = (line) => showGameDialog(line, choices.formats, load);
  list.replaceChildren(
    ...(view.lines.length ? [gameTable(view.lines, choices.figures, more)] : []),
  );
  if (focused) document.getElementById(focused)?.focus();
  setText(caption, `${view.caption}.`);
  pager.hidden = pages === 1;
  for (const turner of [turners.first, turners.back]) turner.disabled = page === 1;
  for (const turner of [turners.on, turners.last]) turner.disabled = page === pages;
}

/** The list comes at once. Verdicts and costs follow, as the games are reviewed. */
async function refresh() {
  const mine = {};
  loading = mine;
  const { level, mode, ...others } = filters.chosen();
  /** @param {string[]} ids */
  const reviewSome = async (ids) => ids.length > 0 && (await call("summarize", { ids }));
  for (let hasMore = true; hasMore && loading === mine; ) {
    const answer = await call("history", { level, mode, ...others, number: page });
    for (const text of answer.notices) toast(text);
    if (loading !== mine) return;
    show(answer.history);
    hasMore = await reviewSome(answer.history.pending);
  }
  for (let hasMore = true; hasMore && loading === mine; ) {
    const { costs, pending } = await call("costs", { level, mode });
    if (loading !== mine) return;
    showCosts(costs);
    hasMore = await reviewSome(pending);
  }
}

/** After anything that may have changed which levels there are. */
async function load() {
  const mine = {};
  loading = mine;
  try {
    choices = await call("history-choices");
    if (loading !== mine) return;
    filters.offer(choices);
    await refresh();
  } catch (error) {
    complain(error);
  }
}

/** @param {File[]} files */
export function importFiles(files) {
  return transfer.importAll(files);
}

/** @type {Screen} */
export const screen = {
  enter(address) {
    page = filters.take(address);
    load();
  },
  leave() {
    loading = {};
  },
  shortcuts: {
    arrowleft: () => turnTo(page - 1),
    arrowright: () => turnTo(page + 1),
  },
};
