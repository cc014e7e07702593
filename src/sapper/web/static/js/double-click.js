/** A button that goes away when clicked leaves something else under the second click. */

import { html } from "./dom.js";

const DOUBLE_CLICK_MS = 500;

/** @param {Element} panel For a moment after a click on one of its buttons, that spot is dead. */
export function absorbDoubleClicks(panel) {
  panel.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!(button && event instanceof MouseEvent && event.detail)) return;
    const cover = html("div", { class: "click-cover" });
    Object.assign(cover.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    cover.addEventListener("mousedown", (second) => second.preventDefault());
    document.body.append(cover);
    setTimeout(() => cover.remove(), DOUBLE_CLICK_MS);
  });
}
