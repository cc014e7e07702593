/** Records where a mouse goes during a game, for the review. It is sent apart from the clicks. */

import { call } from "../api.js";
import { session } from "./session.js";
import { board, isOver } from "./state.js";

const SAMPLE_SECONDS = 0.02;
const MOST_UNSENT = 250;

/** @type {[seconds: number, row: number, col: number, buttons: number][]} */
let unsent = [];
let game = "";

function send() {
  const samples = unsent;
  unsent = [];
  // A game is whole without its path, so a piece that does not arrive is not worth a message.
  if (samples.length)
    call("pointer", { game, samples }, undefined, { keepalive: true }).catch(() => {});
}

/** @param {PointerEvent} event */
function sample({ type, pointerType, clientX, clientY, buttons }) {
  const now = session.game;
  if (pointerType === "touch" || !now?.id || !board.frame.isConnected) return;
  if (now.paused || isOver(now)) return;
  if (now.id !== game) send();
  game = now.id;
  const [seconds, last] = [session.seconds, unsent.at(-1)];
  if (last?.[3] === buttons && now.ticking && seconds - last[0] < SAMPLE_SECONDS) return;
  const { left, top, width } = board.grid.getBoundingClientRect();
  const size = width / (board.isTurned ? board.rows : board.cols);
  const [row, col] = board.shown([(clientY - top) / size, (clientX - left) / size]);
  if (!now.ticking) unsent = []; // until the clock starts, only the last place matters
  unsent.push([seconds, row, col, buttons & 7]);
  // Not at a press or a release, where it would get ahead of the click.
  if (unsent.length >= MOST_UNSENT && type === "pointermove" && !buttons) send();
}

export function recordPointer() {
  for (const type of /** @type {const} */ (["pointermove", "pointerdown", "pointerup"])) {
    addEventListener(type, sample, { passive: true });
  }
  document.addEventListener("visibilitychange", send);
  session.onChange((now) => {
    if (isOver(now) || now.id !== game) send();
  });
}
