/** Shows the server's clock, and counts on between its answers. */

import { byId, setText } from "../dom.js";
import { clockFace } from "../format.js";

/** @import { Game } from "../types.js" */

let timer = 0;

/** @param {Game} game */
export function showClock({ seconds, ticking }) {
  const heardAt = performance.now();

  function tick() {
    const now = seconds + (ticking ? (performance.now() - heardAt) / 1000 : 0);
    setText(byId("clock"), clockFace(now));
    if (ticking) timer = setTimeout(tick, 1020 - (now % 1) * 1000);
  }

  clearTimeout(timer);
  tick();
}
