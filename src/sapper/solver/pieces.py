"""What the solver makes of a piece of a board, and of a board with no mine count.

Past each cut edge lies one more line of hidden cells: all that the piece's clues can see. Any
number of mines may lie further off, so on a piece the mine count proves nothing.
"""

from collections.abc import Iterable
from itertools import compress, product

import numpy as np

from sapper.rules import grid
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import HIDDEN, Cell, Grid
from sapper.rules.level import STANDARD_LEVELS, standard_level_of
from sapper.rules.position import Position

USUAL_DENSITY = 0.2
_LEVELS_BY_COUNT = {level.mine_count: level for level in STANDARD_LEVELS.values()}  # 99 is Expert


def assumed_density(position: Position) -> float | None:
    """Each cell's chance of a mine before any clue is read; None if the count decides that.

    It is that of the standard level with the piece's mine count, or with the board's size.
    """
    if position.mine_count is not None and not position.cut:
        return None
    if position.cut:
        level = _LEVELS_BY_COUNT.get(position.mine_count or 0)
    else:
        level = standard_level_of(position.rows, position.cols)
    return level.density if level else USUAL_DENSITY


def extended_view(view: Grid, position: Position) -> Grid:
    """A view of the position, with the line of hidden cells past each cut edge."""
    if not position.cut:
        return view
    top, bottom, left, right = (int(edge in position.cut) for edge in ALL_EDGES)
    margins = (top, bottom), (left, right)
    return grid.bordered(np.pad(grid.inside(view), margins, constant_values=HIDDEN))


def extended_corner(position: Position) -> Cell:
    """Where the extended board begins, as the position counts cells."""
    return -("top" in position.cut), -("left" in position.cut)


def is_inside(position: Position, cell: Cell) -> bool:
    return 0 <= cell[0] < position.rows and 0 <= cell[1] < position.cols


def past_the_edge(position: Position, clues: Iterable[Cell]) -> set[Cell]:
    """The cells past the cut edges that these clues touch."""
    top, left = extended_corner(position)
    rows = range(top, position.rows + ("bottom" in position.cut))
    cols = range(left, position.cols + ("right" in position.cut))
    return {
        near
        for row, col in clues
        for near in product(range(row - 1, row + 2), range(col - 1, col + 2))
        if near[0] in rows and near[1] in cols and not is_inside(position, near)
    }


def walls_beside(position: Position, clue: Cell) -> list[str]:
    """The edges at which the board ends beside a clue, which leaves it fewer cells."""
    row, col = clue
    touches = row == 0, row == position.rows - 1, col == 0, col == position.cols - 1
    return [edge for edge in compress(ALL_EDGES, touches) if edge not in position.cut]
