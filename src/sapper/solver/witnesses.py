"""Two layouts that show why a cell cannot be known: both fit, and only one has a mine there."""

import math
import time
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, shown_grid
from sapper.solver.analysis import analyze_assuming, sample_mines
from sapper.solver.pieces import assumed_density

_SAMPLES = 6  # of each kind; the pair that differs least is taken
_REACH = 8  # how far from the cell a free one is sought, to make up the mine count


class Witnesses(NamedTuple):
    """The mines of two whole layouts. On a piece, some may lie just past its edges."""

    with_mine: frozenset[Cell]
    without: frozenset[Cell]


def witnesses_for(position: Position, cell: Cell, deadline: float) -> Witnesses:
    """Layouts that differ in few cells, for a hidden cell that is proved neither way.

    Raises Undecided if the position cannot be counted in time.
    """
    timeout = max(deadline - time.monotonic(), 0) / 2
    analyses = (
        analyze_assuming(position, mines=[cell], timeout=timeout),
        analyze_assuming(position, safe=[cell], timeout=timeout),
    )
    found = []
    for seed in range(_SAMPLES):
        one, other = (frozenset(sample_mines(it, seed)) for it in analyses)
        change = _least_change(position, cell, one, other)
        found.append(Witnesses(one, one ^ change))
        if len(change) <= 2 or time.monotonic() > deadline:
            break
    return min(found, key=lambda it: len(it.with_mine ^ it.without))


def _least_change(
    position: Position, cell: Cell, one: frozenset[Cell], other: frozenset[Cell]
) -> frozenset[Cell]:
    """Few cells, `cell` among them, whose change turns `one` into another layout that fits."""

    def gain(cells: frozenset[Cell]) -> int:
        return len(cells & other) - len(cells & one)

    groups = _linked_groups(position, cell, one ^ other)
    change = next(groups)
    if assumed_density(position) is not None:  # there is no count to keep
        return change
    # A cell that touches no clue can take a mine, or give one up, and no number will notice.
    spare = (
        it
        for it in _free_cells_near(position, cell)
        if it not in change and (it in one) == (gain(change) > 0)
    )
    if len(free := list(islice(spare, abs(gain(change))))) == abs(gain(change)):
        return change.union(free)
    while gain(change) and (group := next(groups, None)):
        if abs(gain(change | group)) < abs(gain(change)):
            change |= group
    return one ^ other if gain(change) else change


def _free_cells_near(position: Position, cell: Cell) -> Iterator[Cell]:
    """Hidden cells that touch no clue, nearest first."""
    rows, cols = (
        range(max(middle - _REACH, 0), min(middle + _REACH + 1, size))
        for middle, size in zip(cell, (position.rows, position.cols), strict=True)
    )
    for near in sorted(product(rows, cols), key=lambda it: math.dist(it, cell)):
        if shown_grid(position)[near] >= HIDDEN and not clues_beside(position, near):
            yield near


def _linked_groups(
    position: Position, cell: Cell, cells: frozenset[Cell]
) -> Iterator[frozenset[Cell]]:
    """The cells in groups that share no clue, so that each can change alone; nearest first."""
    left = set(cells)
    for start in sorted(cells, key=lambda it: (math.dist(it, cell), it)):
        if start in left:
            left.remove(start)
            group = [start]
            for member in group:
                for row, col in clues_beside(position, member):
                    linked = left.intersection(
                        product(range(row - 1, row + 2), range(col - 1, col + 2))
                    )
                    left -= linked
                    group += linked
            yield frozenset(group)


def clues_beside(position: Position, cell: Cell) -> list[Cell]:
    around = grid.neighbors(cell, position.rows, position.cols)
    return [near for near in around if shown_grid(position)[near] < HIDDEN]
