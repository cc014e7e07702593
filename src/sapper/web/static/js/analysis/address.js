/** A position in a link: `#analysis=1.01h-01h.1.tl` is a version, rows, mines and cut edges. */

/** @import { Draft } from "./sketch.js" */

export const EDGES = ["top", "bottom", "left", "right"];
const FORM = /^1\.([0-8hf]{1,100}(?:-[0-8hf]{1,100}){0,99})(?:\.(\d{0,8})(?:\.([tblr]{0,4}))?)?$/;

/** @param {Pick<Draft, "board" | "mine_count"> & Partial<Draft>} draft */
export function addressOf({ board, mine_count, cut = [] }) {
  // Chat programs take a full stop at the end of a link for the end of a sentence.
  const rows = board.join("-").replaceAll(".", "h").toLowerCase();
  const edges = cut.map((edge) => edge[0]).join("");
  return `analysis=${[1, rows, mine_count ?? "", edges].join(".").replace(/\.+$/, "")}`;
}

/**
 * @param {string} argument What follows `#analysis=`.
 * @returns {Draft | null}
 */
export function draftAt(argument) {
  const [, rows, count, edges = ""] = FORM.exec(argument) ?? [];
  const board = rows?.replaceAll("h", ".").toUpperCase().split("-");
  if (!board?.every((line) => line.length === board[0].length)) return null;
  const cut = EDGES.filter((edge) => edges.includes(edge[0]));
  return { board, mine_count: count ? Number(count) : null, cut, doubtful: [] };
}
