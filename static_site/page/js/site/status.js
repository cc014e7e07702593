/** What only the static site has to tell: how far Python has loaded, and trouble with storage. */

import { _ } from "../i18n.js";

/** @import { Report, StorageTrouble } from "./types.js" */

const STORAGE_TROUBLE = {
  "": () => "",
  refused: () =>
    _(
      "This browser does not let sapper save your games. You can play on, and export them before you close this tab.",
    ),
  full: () =>
    _(
      "This browser’s storage is full, so your latest games are not saved. You can play on, and export them before you close this tab.",
    ),
};

const [panel, label, storage] = ["loading", "loading-text", "storage"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const bar = /** @type {HTMLProgressElement} */ (panel.querySelector("progress"));
let [isLoading, isWaiting] = [true, false];

/** Python's progress is shown only once the player has something to wait for. */
export function showWaiting() {
  isWaiting = true;
  if (isLoading) panel.hidden = false;
}

/** @param {Report} report From the worker that has the games. */
export function showProgress({ downloaded, id, died }) {
  if (id || died) isLoading = false;
  else if (downloaded !== undefined) {
    isLoading = true;
    // Python cannot say how long it will take to start, so neither does the bar.
    if (downloaded < 1) bar.value = downloaded;
    else bar.removeAttribute("value");
    label.textContent = downloaded < 1 ? _("Loading") : _("Starting");
  }
  panel.toggleAttribute("hidden", !(isWaiting && isLoading));
}

/** @param {StorageTrouble} trouble */
export function showStorage(trouble) {
  const text = STORAGE_TROUBLE[trouble]();
  if (storage.textContent !== text) storage.textContent = text;
}

/** @param {string} text */
export async function showNotice(text) {
  (await import("../alerts.js")).toast(text); // that module imports the transport
}
