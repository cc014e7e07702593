"""Decides what a chosen few clues prove, the rest of the board ignored."""

from functools import lru_cache

import numpy as np

from sapper.errors import Undecided
from sapper.i18n import _
from sapper.rules import grid
from sapper.rules.grid import BORDER, HIDDEN, Cell, Grid
from sapper.solver.engines import ASSUMED_SAFE
from sapper.solver.kernel.engine import Engine
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals, cells_of, reaches
from sapper.solver.reasoning.covers import Family, index_by_cell, simple_cover


def conclude(board: Board, deduction: Deduction, known: Facts, goals: Goals) -> Facts:
    """What a deduction adds to `known`. A hard one stops at its first goal."""
    demands = board.demands(deduction.clues, known)
    if deduction.is_simple:
        cover = simple_cover(demands) if demands else None
        return cover.facts if cover else {}
    facts: Facts = {}
    for cell in deduction.claims:
        if cell not in known and cell not in facts and proves(board, deduction, known, cell):
            is_mine = bool(board.proved(cell))
            if reaches({cell: is_mine}, goals):
                return {cell: is_mine}
            facts |= dict.fromkeys(twins(board, cell, demands, known), is_mine)
    return facts


def twins(board: Board, cell: Cell, demands: Family, known: Facts) -> list[Cell]:
    """The cells that touch just the same demands as `cell`, so that they share its fate."""
    touching = index_by_cell(demands)
    if cell not in touching:
        return board.outside(demands, known)
    return sorted(other for other, near in touching.items() if near == touching[cell])


def proves(board: Board, deduction: Deduction, known: Facts, cell: Cell) -> bool:
    """Whether the deduction's clues alone prove what the analysis proved of this cell."""
    board.check_time()
    known[cell] = not board.proved(cell)  # for a moment: there may be too many facts to copy
    try:
        demands = board.demands(deduction.clues, known)
        least, most = 0, len(cells_of(demands))
        if deduction.counts:
            least = max(least, most - board.left(known, of_mines=False))
            most = min(most, board.left(known, of_mines=True))
    finally:
        del known[cell]
    return not _can_meet(demands, least, most, board.deadline)


@lru_cache(maxsize=256)  # pruning asks the same again and again
def _can_meet(demands: Family, least: int, most: int, deadline: float) -> bool:
    """Whether some number of mines, from `least` to `most`, can meet all the demands."""
    if least > most or not all(0 <= it.need <= len(it.cells) for it in demands):
        return False
    view = _view_of(demands, spare_cells=most - least)
    outcome = Engine(*grid.inside(view).shape).solve(view, most, 0, deadline)
    if outcome == "estimate":
        raise Undecided(_("the clues are too tangled to explain"))
    return outcome == "exact"


def _view_of(demands: Family, spare_cells: int) -> Grid:
    """A small board with just these demands, and below them some cells that touch no clue."""
    row_of, col_of = (_places([it.clue[axis] for it in demands]) for axis in (0, 1))
    width = len(col_of) or 1
    view = np.full((len(row_of) + spare_cells // width + 3, width + 2), BORDER, np.uint8)
    cells = grid.inside(view)
    cells[:] = ASSUMED_SAFE
    cells[len(row_of) :].flat[:spare_cells] = HIDDEN
    for clue, its_cells, need in demands:
        cells[row_of[clue[0]], col_of[clue[1]]] = need
        for row, col in its_cells:
            cells[row_of[row], col_of[col]] = HIDDEN
    return view


def _places(lines: list[int]) -> dict[int, int]:
    """A new number for each of these rows, or columns, and for those beside them."""
    kept = sorted({line + step for line in lines for step in (-1, 0, 1)})
    return {line: place for place, line in enumerate(kept)}
