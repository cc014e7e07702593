"""The rules on plain matrices, with no game around them."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument, ParseError
from sapper.rules import grid
from sapper.rules.checks import check_cell, check_size, is_collection, quoted
from sapper.rules.grid import MINE, Grid
from sapper.rules.kernel import arrays, letters

Board = TypeVar("Board", bound=list[list[str]] | NDArray[Any])


def count_adjacent_mines(mines: Iterable[Sequence[int]], rows: int, cols: int) -> NDArray[np.int8]:
    """The number of mines around each cell, and -1 on a mine. A mine listed twice is one mine."""
    return counts_of(arrays.truth_of(mine_mask(mines, rows, cols)))


def update_board(board: Board, click: Sequence[int]) -> Board:
    """Click on a matrix of letters, changing it in place, and return it.

    `M` is a hidden mine and `E` a hidden empty cell; `B` is an uncovered cell with no mine beside
    it, `1` to `8` an uncovered count, and `X` an exploded mine, which still counts as a mine for
    its neighbours. A click on anything but `M` or `E` changes nothing.
    """
    matrix: Any = board
    codes = _array_codes(matrix) if isinstance(matrix, np.ndarray) else _list_codes(matrix)
    rows, cols = codes.shape
    row, col = check_cell(click, rows, cols, "click")
    truth, view, stranger = letters.to_grids(codes)
    if stranger >= 0:
        row, col = divmod(stranger, cols)
        raise ParseError(
            f"unknown cell {quoted(_plain(matrix[row][col]))} at row {row}, column {col}: "
            "expected M, E, B, X or 1-8, as text"
        )

    if codes[row, col] == ord("M"):
        matrix[row][col] = "X"
    elif codes[row, col] == ord("E"):
        arrays.flood(truth, view, grid.spot_of((row, col), cols), np.empty(rows * cols, np.intc))
        if isinstance(matrix, list):
            letters.write_rows(view, matrix)
        else:
            letters.write_array(view, codes)
            if not np.may_share_memory(codes, matrix):
                matrix[...] = codes.view("S1").astype("U1")
    return board


def mine_mask(mines: Iterable[Sequence[int]], rows: int, cols: int) -> Grid:
    rows, cols = check_size(rows, cols)
    if not is_collection(mines):
        raise InvalidArgument(f"mines must be a list of (row, col) cells, not {quoted(mines)}")
    mask = np.zeros((rows, cols), np.uint8)
    downs, acrosses = range(rows), range(cols)
    for mine in mines:
        match mine:  # the common case first: the full check is ten times slower
            case (row, col) if type(row) is type(col) is int and row in downs and col in acrosses:
                mask[row, col] = 1
            case _:
                mask[check_cell(mine, rows, cols, "mine")] = 1
    return mask


def counts_of(truth: Grid) -> NDArray[np.int8]:
    counts = grid.inside(truth).astype(np.int8)
    counts[counts >= MINE] = -1
    return counts


def _plain(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else value


def _array_codes(board: NDArray[Any]) -> NDArray[Any]:
    """The character codes of an array: its own memory where possible, or else a copy."""
    if board.ndim != 2 or board.dtype.kind not in "USOT":
        raise InvalidArgument(
            f"the board must be a matrix of characters, not a {board.ndim}-dimensional "
            f"array of {board.dtype}"
        )
    check_size(*board.shape)
    if not board.flags.writeable:
        raise InvalidArgument("the board is read-only, so it cannot be changed in place")
    if board.dtype == "U1":
        return board.view(np.uint32, np.ndarray)
    if board.dtype == "S1":
        return board.view(np.uint8, np.ndarray)
    rows = np.char.decode(board, "latin-1") if board.dtype.kind == "S" else board
    return _list_codes(rows.tolist())


def _list_codes(board: object) -> Grid:
    if type(board) is not list or not all(type(row) is list for row in board):
        raise InvalidArgument(
            "the board must be a list of lists of characters, or a NumPy array of them"
        )
    rows, cols = check_size(len(board), len(board[0]) if board else 0)
    for number, row in enumerate(board):
        if len(row) != cols:
            raise ParseError(f"row {number} has {len(row)} cells, but row 0 has {cols}")
    if len(set(map(id, board))) < rows:
        raise InvalidArgument(
            "the board holds the same list as several rows (as `[row] * n` makes it), "
            "so changing one would change them all: give each row its own list"
        )
    codes = np.empty((rows, cols), np.uint8)
    letters.read_rows(board, codes)
    return codes
