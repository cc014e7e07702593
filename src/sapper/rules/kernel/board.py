"""Dealing and the flood, for every part of sapper. `codes.pxd` describes the arrays."""

import cython
from cython import p_int, p_uchar
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.sapper.rules.kernel.codes import BORDER, HIDDEN, MINE, Shape
from cython.cimports.sapper.rules.kernel.rng import next_below


def shape_of(rows: cython.int, cols: cython.int) -> Shape:
    shape = cython.declare(Shape)
    shape.rows = rows
    shape.cols = cols
    shape.stride = cols + 2
    shape.size = (rows + 2) * (cols + 2)
    for side in range(8):
        square = side if side < 4 else side + 1
        shape.around[side] = (square // 3 - 1) * shape.stride + square % 3 - 1
    return shape


def spot_of(shape: cython.pointer[Shape], index: cython.int) -> cython.int:
    """The spot of cell number `row * cols + col`."""
    return index + 2 * (index // shape.cols) + shape.stride + 1


def index_of(shape: cython.pointer[Shape], spot: cython.int) -> cython.int:
    return spot - 2 * (spot // shape.stride) - shape.cols - 1


def cover(shape: cython.pointer[Shape], view: p_uchar) -> cython.void:
    """Hide every cell."""
    memset(view, BORDER, shape.size)
    for row in range(1, shape.rows + 1):
        memset(view + row * shape.stride + 1, HIDDEN, shape.cols)


def add_mine(shape: cython.pointer[Shape], truth: p_uchar, spot: cython.int) -> cython.void:
    truth[spot] |= MINE
    for side in range(8):
        truth[spot + shape.around[side]] += 1


def remove_mine(shape: cython.pointer[Shape], truth: p_uchar, spot: cython.int) -> cython.void:
    truth[spot] -= MINE
    for side in range(8):
        truth[spot + shape.around[side]] -= 1


def deal(
    shape: cython.pointer[Shape],
    truth: p_uchar,
    mine_count: cython.int,
    first: cython.int,
    clearance: cython.int,
    state: cython.pointer[uint64_t],
) -> cython.bint:
    """Lay mines uniformly, none fewer than `clearance` (0, 1 or 2) steps from cell number `first`.

    False if they do not fit. The same state must give the same layout in every release.
    """
    spared = cython.declare(cython.int[9])
    spared_count: cython.int = 0
    first_row, first_col = first // shape.cols, first % shape.cols
    for row in range(max(first_row - clearance + 1, 0), min(first_row + clearance, shape.rows)):
        for col in range(max(first_col - clearance + 1, 0), min(first_col + clearance, shape.cols)):
            spared[spared_count] = row * shape.cols + col
            spared_count += 1
    room = shape.rows * shape.cols - spared_count
    if mine_count > room:
        return False

    # Floyd's sampling: one draw a mine, however dense the board.
    memset(truth, 0, shape.size)
    local: Shape = shape[0]  # as in `flood`
    shape = cython.address(local)
    for last in range(room - mine_count, room):
        spot = spot_of(shape, _skip(next_below(state, last + 1), spared, spared_count))
        if truth[spot] & MINE:
            spot = spot_of(shape, _skip(last, spared, spared_count))
        add_mine(shape, truth, spot)
    return True


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _skip(rank: cython.int, spared: p_int, spared_count: cython.int) -> cython.int:
    """The number of the cell that comes `rank`th among those not spared."""
    for i in range(spared_count):
        rank += spared[i] <= rank
    return rank


def flood(
    shape: cython.pointer[Shape], truth: p_uchar, view: p_uchar, start: cython.int, opened: p_int
) -> cython.int:
    """Uncover the safe, hidden spot `start`, and spread from zeros. Flags stay as they are.

    Lists the uncovered spots in `opened`, which is also the queue, and returns their number.
    """
    # A local copy, since the compiler must assume that writing a byte can change `shape`.
    local: Shape = shape[0]
    view[start] = truth[start]
    opened[0] = start
    count: cython.int = 1
    done: cython.int = 0
    while done < count:
        spot = opened[done]
        done += 1
        if truth[spot] == 0:
            for side in range(8):
                neighbor = spot + local.around[side]
                if view[neighbor] == HIDDEN:
                    view[neighbor] = truth[neighbor]
                    opened[count] = neighbor
                    count += 1
    return count
