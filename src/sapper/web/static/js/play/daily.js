/** The daily boards in the menu, and the line to share when one is over. */

import { complain, toast } from "../alerts.js";
import { call } from "../api.js";
import { copy } from "../clipboard.js";
import { button, byId, html, note, setText } from "../dom.js";
import { capitalized } from "../format.js";
import { session } from "./session.js";

/** @import { Action, Daily } from "../types.js" */

const about = note("");
const boards = html(
  "fieldset",
  { class: "options dailies" },
  html("legend", {}, "Or play today’s daily board"),
);
const line = html("p", { id: "daily-line" });
const remark = note("");
const sharing = html("div", { class: "daily", hidden: "" }, line, button("Share", share), remark);
byId("first-clicks").after(boards, about);
byId("result-figures").before(sharing);

/** @param {(action: Action) => void} start */
export async function listDailyBoards(start) {
  if (!boards.querySelector("button")) {
    for (const { name: level } of session.menu.level) {
      const made = button(capitalized(level), () => start({ do: "daily", level }));
      made.append(html("small", { "data-level": level }, "…"));
      boards.append(made);
    }
  }
  try {
    const { note: text, states } = await call("daily-menu");
    setText(about, text);
    for (const state of boards.querySelectorAll("small")) {
      setText(state, states[state.dataset.level ?? ""]);
    }
  } catch (error) {
    complain(error);
  }
}

/** @param {Daily | null} daily */
export function showDaily(daily) {
  sharing.hidden = !daily?.share;
  setText(line, daily?.share ?? "");
  setText(remark, daily?.note ?? "");
}

async function share() {
  const text = line.textContent ?? "";
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    const error = await navigator.share({ text }).catch((error) => error);
    if (!error || error.name === "AbortError") return;
  }
  copy(text, "Copied. It tells nothing of the board", () => {
    getSelection()?.selectAllChildren(line);
    toast("The line is selected: copy it from there");
  });
}
