/** The position being edited, as a value, and what each kind of edit changes in it. */

/** @import * as Api from "../api-types.js" */

/**
 * @typedef {Api.Tiles & {picture: string, read: string[]}} Tiles
 *   With the id of their picture, and the symbols that they were read as.
 * @typedef {{rows: number, cols: number, tiles: Tiles | null, notices: string[], code: string}} Source
 * @typedef {Api.Draft & Source} Sketch Its `board` keeps what shrinking has put out of sight.
 * @typedef {Partial<Sketch>} Change
 */

export const EDGES = ["top", "bottom", "left", "right"];
export const MINE_COUNT = "mine count";

/** @type {(opened: Omit<Api.OpenedPosition, "tiles">) => Sketch} */
export function sketchOf({ draft, notices, code }) {
  const [rows, cols] = [draft.board.length, draft.board[0].length];
  return { ...draft, rows, cols, tiles: null, notices, code };
}

/** @type {(sketch: Sketch) => Api.Draft} What is in sight. */
export function draftOf({ board, rows, cols, mine_count, cut, guessed, doubtful }) {
  const lines = Array.from({ length: rows }, (_line, row) => board[row] ?? "");
  return {
    board: lines.map((line) => line.padEnd(cols, ".").slice(0, cols)),
    mine_count,
    cut,
    guessed,
    doubtful: doubtful.filter(([row, col]) => row < rows && col < cols),
  };
}

/** @type {(sketch: Sketch, assumptions: (string | Api.Cell)[]) => Change} */
export function confirmed({ guessed, doubtful }, assumptions) {
  const settled = new Set(assumptions.map(String));
  return {
    guessed: guessed.filter((word) => !settled.has(word)),
    doubtful: doubtful.filter((cell) => !settled.has(`${cell}`)),
  };
}

/** @type {(sketch: Sketch, cells: Api.Cell[], symbol: string) => Change} */
export function written(sketch, cells, symbol) {
  const board = [...sketch.board];
  for (const [row, col] of cells) {
    while (board.length <= row) board.push("");
    board[row] = board[row].padEnd(col, ".").slice(0, col) + symbol + board[row].slice(col + 1);
  }
  return { board, ...confirmed(sketch, cells) };
}

/** @type {(sketch: Sketch) => Change} A count that was guessed from the size goes with the size. */
function withoutGuessedCount(sketch) {
  if (!sketch.guessed.includes(MINE_COUNT)) return {};
  return { mine_count: null, ...confirmed(sketch, [MINE_COUNT]) };
}

/** @type {(sketch: Sketch, size: Change) => Change} */
export function resized(sketch, size) {
  return { ...size, tiles: null, ...withoutGuessedCount(sketch) };
}

/** @type {(sketch: Sketch, cut: string[]) => Change} */
export function withCut(sketch, cut) {
  const uncounted = { ...sketch, ...withoutGuessedCount(sketch) };
  return { cut, mine_count: uncounted.mine_count, ...confirmed(uncounted, cut) };
}

/** @type {(sketch: Sketch, edge: string) => Change} A guessed wall first becomes a certain one. */
export function switched(sketch, edge) {
  if (sketch.guessed.includes(edge)) return confirmed(sketch, [edge]);
  const cut = EDGES.filter((it) => sketch.cut.includes(it) !== (it === edge));
  return withCut(sketch, cut);
}

/** @type {(lines: string[], isWanted: (cell: Api.Cell, symbol: string) => boolean) => Api.Cell[]} */
export function cellsWhere(lines, isWanted) {
  return lines.flatMap((line, row) =>
    [...line].flatMap((symbol, col) =>
      isWanted([row, col], symbol) ? [/** @type {Api.Cell} */ ([row, col])] : [],
    ),
  );
}

/** @type {(sketch: Sketch, cell: Api.Cell) => Api.Cell[]} Those that still stand as they were read. */
export function lookAlikes({ tiles, board }, [row, col]) {
  if (!tiles) return [];
  return cellsWhere(tiles.read, ([r, c], read) => {
    const isAlike = tiles.groups[r][c] === tiles.groups[row][col];
    return isAlike && board[r][c] === read && read !== board[row][col];
  });
}
