/** Draws the board before Python has loaded, from what Python said last time or at the build. */

import { recall, remember } from "../memory.js";
import { session } from "../play/session.js";
import { build, SITE } from "./build.js";

/** Any other address may name a board, which only Python can read. */
export const isPlainAddress = ["", "#play"].includes(location.hash) && !location.search;

const NAME = `preview ${SITE}`;

const remembered = [recall("sessionStorage", NAME), recall("localStorage", NAME)]
  .map((text) => JSON.parse(text ?? "null"))
  .find((found) => found?.version === build.version);
/** The last board that was new, and what the page would open with if it were loaded now. */
let { fresh, opening } = remembered ?? { fresh: build.opening, opening: build.opening };

export function showPreview() {
  session.preview(opening);
}

session.onChange((game) => {
  if (!game.id || game.paused) return;
  const now = { game, settings: session.settings, levels: session.levels };
  const isNew = game.status === "ready" && !game.advantages.length;
  if (isNew && !game.board.join("").includes("F")) fresh = now;
  opening = game.result ? fresh : now;
});

function rememberOpening() {
  const text = JSON.stringify({ version: build.version, fresh, opening });
  remember("sessionStorage", NAME, text);
  remember("localStorage", NAME, text);
}

document.addEventListener("visibilitychange", rememberOpening);
addEventListener("pagehide", rememberOpening);
