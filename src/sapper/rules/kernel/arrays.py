"""The rules on NumPy grids with a border: the door from Python to `board`."""

from typing import Any

import cython
import numpy as np
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import FLAG, HIDDEN, MINE, Shape, const_uchar
from cython.cimports.sapper.rules.kernel.moves import READY, list_targets, status_of


@cython.cfunc
def _shape(grid: const_uchar[:, ::1]) -> Shape:
    return board.shape_of(grid.shape[0] - 2, grid.shape[1] - 2)


@cython.cfunc
def _data(grid: const_uchar[:, ::1]) -> cython.p_uchar:
    return cython.cast(cython.p_uchar, cython.address(grid[0, 0]))


def covered(rows: int, cols: int) -> Any:
    """A view with every cell hidden."""
    view = np.empty((rows + 2, cols + 2), np.uint8)
    shape = _shape(view)
    board.cover(cython.address(shape), _data(view))
    return view


def truth_of(is_mine: const_uchar[:, :]) -> Any:
    """The truth for a rows x cols mask of mines."""
    truth = np.zeros((is_mine.shape[0] + 2, is_mine.shape[1] + 2), np.uint8)
    shape = _shape(truth)
    data = _data(truth)
    for row in range(shape.rows):
        for col in range(shape.cols):
            if is_mine[row, col]:
                board.add_mine(cython.address(shape), data, (row + 1) * shape.stride + col + 1)
    return truth


def deal(rows: int, cols: int, mine_count: int, first: int, clearance: int, seed: int) -> Any:
    """The truth of a fresh deal, or None if the mines do not fit."""
    truth = np.empty((rows + 2, cols + 2), np.uint8)
    shape = _shape(truth)
    state: uint64_t = seed
    fits = board.deal(
        cython.address(shape), _data(truth), mine_count, first, clearance, cython.address(state)
    )
    return truth if fits else None


def flood(truth: Any, view: Any, start: cython.int, opened: cython.int[::1]) -> int:
    """Uncover a safe, hidden spot; list what opened in `opened`, and return how many."""
    shape = _shape(view)
    truth_data, view_data, queue = _data(truth), _data(view), cython.address(opened[0])
    with cython.nogil:
        count = board.flood(cython.address(shape), truth_data, view_data, start, queue)
    return int(count)


def status(safe_count: cython.int, open_count: cython.int, exploded: cython.bint) -> int:
    return int(status_of(safe_count - open_count, exploded) if open_count or exploded else READY)


def targets(
    view: const_uchar[:, ::1], kind: cython.int, row: cython.int, col: cython.int
) -> list[tuple[int, int]]:
    """The cells that a move on the board would uncover or flag, before any flood."""
    shape = _shape(view)
    spots = cython.declare(cython.int[8])
    spot = (row + 1) * shape.stride + col + 1
    count = list_targets(cython.address(shape), _data(view), kind, spot, spots)
    return [(spots[i] // shape.stride - 1, spots[i] % shape.stride - 1) for i in range(count)]


def measure(truth: Any, view: Any) -> tuple[int, int, int]:
    """Count the openings, the clues outside them, and those of either that `view` shows whole."""
    shape = _shape(truth)
    scratch = covered(shape.rows, shape.cols)
    queue: cython.int[::1] = np.empty(shape.size, np.intc)
    counts, shown, visited = _data(truth), _data(view), _data(scratch)
    openings = lone_clues = solved = 0
    for spot in range(shape.size):
        if visited[spot] == HIDDEN and counts[spot] == 0:
            size = board.flood(
                cython.address(shape), counts, visited, spot, cython.address(queue[0])
            )
            whole: cython.bint = True
            for i in range(size):
                if counts[queue[i]] == 0:
                    whole = whole and _is_clear_around(cython.address(shape), shown, queue[i])
            openings += 1
            solved += whole
    for spot in range(shape.size):
        if visited[spot] == HIDDEN and not counts[spot] & MINE:
            lone_clues += 1
            solved += shown[spot] < HIDDEN
    return openings, lone_clues, solved


@cython.cfunc
@cython.exceptval(check=False)
def _is_clear_around(
    shape: cython.pointer[Shape], view: cython.p_uchar, spot: cython.int
) -> cython.bint:
    for side in range(8):
        if HIDDEN <= view[spot + shape.around[side]] <= FLAG:
            return False
    return view[spot] < HIDDEN
