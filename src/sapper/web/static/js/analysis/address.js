/** Writes a position as a link's address, such as `analysis=1.01h-01f.1`. `rules/link.py` reads it. */

/** @import { Draft } from "../api-types.js" */

/** @param {Pick<Draft, "board" | "mine_count"> & Partial<Draft>} draft */
export function addressOf({ board, mine_count, cut = [], guessed = [], doubtful = [] }) {
  const cells = board.map((line) => [...line.replaceAll(".", "h").replaceAll("?", "u")]);
  for (const [row, col] of doubtful) cells[row][col] = `q${cells[row][col]}`;
  const rows = cells.map((line) => line.join("").toLowerCase()).join("-");
  const initials = [cut, guessed].map((words) => words.map((word) => word[0]).join(""));
  // A page of the first version can still open what has no doubts.
  const version = guessed.length || /[qu]/.test(rows) ? 2 : 1;
  // Chat programs take a full stop at the end of a link for the end of a sentence.
  return `analysis=${[version, rows, mine_count ?? "", ...initials].join(".").replace(/\.+$/, "")}`;
}
