"""Finds plain contradictions in a position that is too tangled to count."""

import time

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sapper.rules import grid
from sapper.rules.grid import FLAG, HIDDEN, Grid
from sapper.solver.engines import ASSUMED_MINE, ASSUMED_SAFE
from sapper.solver.kernel.engine import Engine
from sapper.solver.neighbors import around

_WINDOW = 12  # small enough to count at once, whatever it holds
_ROUNDS = 30
_ROUNDING = 1e-6

Floats = NDArray[np.float64]


def mine_bounds(view: Grid, deadline: float) -> tuple[int, int]:
    """No layout that fits the clues has fewer mines than the first, or more than the second."""
    is_hidden = (view == HIDDEN) | (view == FLAG)
    is_mine = view == ASSUMED_MINE
    room = around(is_hidden)
    is_live = (view < HIDDEN) & (room > 0)
    mines = np.where(is_live, view - around(is_mine), 0)
    safe = np.where(is_live, room - mines, 0)
    known, hidden = int(is_mine.sum()), int(is_hidden.sum())
    least_mines, least_safe = (_least(needs, is_hidden, deadline) for needs in (mines, safe))
    return known + least_mines, known + hidden - least_safe


def _least(needs: Floats, is_hidden: NDArray[np.bool_], deadline: float) -> int:
    """A bound on the cells that it takes to give every clue what it needs.

    Weigh the clues so that those around any one cell weigh at most 1 together. Each cell then
    serves at most 1 of the weighted need. Clues three apart share no cell, and can all weigh 1;
    otherwise weight is moved, round by round, to the clues that need most.
    """
    best = max(needs[row::3, col::3].sum() for row in range(3) for col in range(3))
    weights = (needs > 0).astype(float)
    for _ in range(_ROUNDS):
        load = around(weights) * is_hidden
        heaviest = sliding_window_view(np.pad(load, 1), (3, 3)).max(axis=(2, 3))
        best = max(best, (needs * weights / np.maximum(heaviest, 1e-300)).sum())
        if time.monotonic() > deadline:
            break
        weights *= needs / np.maximum(around(load**4), 1e-300) ** 0.25
        weights /= max(weights.max(), 1e-300)
    return int(np.ceil(best - _ROUNDING))


def local_clash(view: Grid, deadline: float) -> int | None:
    """The spot of a clue that clashes with others close by, if time allows one to be found."""
    padded = np.pad(grid.inside(view), (1, _WINDOW), constant_values=ASSUMED_SAFE)
    engine, cols = Engine(_WINDOW, _WINDOW), view.shape[1] - 2
    for top in range(0, len(view) - 2, _WINDOW // 3):
        for left in range(0, cols, _WINDOW // 3):
            if time.monotonic() > deadline:
                return None
            window = padded[top : top + _WINDOW, left : left + _WINDOW]
            # A clue on the window's rim has neighbours outside it, so its number is left out.
            cells = np.where(window < HIDDEN, np.uint8(ASSUMED_SAFE), window)
            grid.inside(cells)[:] = grid.inside(window)
            if engine.clues_clash(grid.bordered(cells)):
                row, col = grid.cell_at(engine.clash(), _WINDOW)
                return grid.spot_of((top + row - 1, left + col - 1), cols)
    return None
