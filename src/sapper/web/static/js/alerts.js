/** Messages that belong to no one screen. */

import { reasonFor, Unreachable } from "./api.js";
import { byId, html, setText } from "./dom.js";
import { sentence } from "./format.js";

const MAX_TOASTS = 3;

/** @param {string} text */
export function toast(text) {
  const toasts = byId("toasts");
  const message = html("p", { class: "toast" }, sentence(text));
  const others = [...toasts.children].filter((old) => old.textContent !== message.textContent);
  for (const old of [...toasts.children]) {
    if (!others.slice(1 - MAX_TOASTS).includes(old)) old.remove();
  }
  toasts.append(message);
  setTimeout(() => message.remove(), 3000 + 60 * text.length);
}

/** @param {unknown} error A lost server is told once, and only until it answers again. */
export function complain(error) {
  if (error instanceof Unreachable) showConnectionTrouble(error.message);
  else toast(reasonFor(error));
}

/** @param {string} text For screen readers only. */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** @param {string} text Stays until it is replaced by an empty one. */
export function showConnectionTrouble(text) {
  setText(byId("connection"), text);
  document.body.classList.toggle("offline", text !== "");
}
