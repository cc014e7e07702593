/** Reads a race code, all but its moves. `formats/race.py` defines it. */

import { _, number } from "../i18n.js";
import { build } from "../site/build.js";
import { crc32 } from "./game.js";
import { layoutOf } from "./layout.js";

const FIELDS =
  /^(saprace1\.n([\w-]*)\.(\d{1,9})\.(won|lost|playing)(T?)(H?)\.([a-z-]+)\.([\d-]+)\.([\w-]+)\.([\da-f]{34})\.\d+\.[\w-]+)\.([\da-f]{8})$/;
const MAX_LENGTH = 60_000;

/** @param {string} code Gives null unless it is plainly valid. Python then judges it. */
export function raceOf(code) {
  const found = code.length <= MAX_LENGTH && FIELDS.exec(code);
  if (!found || crc32(found[1]) !== found[11] || found[2].length % 4 === 1) return null;
  const [packedName, hundredths, status, timed, helped, mode, day, board, pace] = found.slice(2);
  const layout = layoutOf(board);
  if (!layout?.start) return null;

  const bytes = atob(packedName.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new TextDecoder().decode(Uint8Array.from(bytes, (it) => it.charCodeAt(0)));
  const name = [...text.replace(/(?! )[\p{C}\p{Z}]/gu, "").trim()].slice(0, 40).join("");
  const { card, levels } = build.opening;
  const [rival, seconds] = [name || card.nameless, Number(hundredths) / 100];
  const size = `${layout.cols}x${layout.rows}/${layout.mines.length}`;
  const level = levels[size]?.[1] ?? size;
  const places = { name: rival, level, seconds: number(seconds, 2), day };
  const lines = [card[status], day !== "0" ? card.daily : "", helped && card.helped]
    .filter(Boolean)
    .map((line) => _(line, places));
  const shares = (pace.match(/../g) ?? []).map((it) => Math.min(Number(`0x${it}`) / 100, 1));
  const safe_cells = layout.rows * layout.cols - layout.mines.length;
  const view = {
    kind: "friend",
    rival,
    seconds,
    pace: shares,
    safe_cells,
    outcome: "",
    is_won: false,
  };
  return { board, mode, timedStart: timed ? layout.start : null, lines, view };
}
