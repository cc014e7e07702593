/** What the build wrote into the page, and where the site stands. */

import { catalogue } from "../i18n.js";

/**
 * @typedef {object} Opening See `first_moves.py`.
 * @property {import("../api-types.js").Turn} turn
 * @property {import("../stand-in/types.js").Secrets} secrets
 * @property {Record<string, [name: string, title: string]>} levels By size.
 * @property {Record<string, import("../api-types.js").GameView>} given By mode.
 * @property {Record<string, string>} card The lines of a race's card, with places to fill.
 * @property {import("../stand-in/deck.js").Deck} deck
 */

/** @type {{version: string, files: import("./types.js").Downloads, opening: Opening}} */
export const build = JSON.parse(document.getElementById("build")?.textContent ?? "");

Object.assign(build.opening, catalogue?.opening);

export const ROOT = new URL(".", location.href);

/** Two copies of the site on one host keep their games, caches and locks apart. */
export const SITE = `sapper ${ROOT.pathname}`;

for (const file of Object.values(build.files)) file.url = new URL(file.url, ROOT).href;

const policy = /** @type {any} */ (self).trustedTypes?.createPolicy("site", {
  createScriptURL: String,
});

/**
 * @param {URL} url One of our own scripts, in the form that the page's security policy lets run.
 * @returns {URL}
 */
export function trusted(url) {
  return policy?.createScriptURL(url.href) ?? url;
}
