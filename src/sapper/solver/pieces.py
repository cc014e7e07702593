"""What the solver makes of a piece of a board, and of a board with no mine count.

Past each cut edge lies one more line of hidden cells: all that the piece's clues can see. Any
number of mines may lie further off, so on a piece the mine count proves nothing.
"""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sapper.rules import grid
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import HIDDEN, Cell, Grid
from sapper.rules.level import STANDARD_LEVELS, standard_level_of
from sapper.rules.position import Position, position_from_view, view_grid
from sapper.rules.prose import Mention, parts_of, say, shifted_cells
from sapper.solver.steps import Step, shifted_step

USUAL_DENSITY = 0.2
_LEVELS_BY_COUNT = {level.mine_count: level for level in STANDARD_LEVELS.values()}  # 99 is Expert

Value = TypeVar("Value", bound=np.generic)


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


def extended_position(position: Position) -> Position:
    if not position.cut:
        return position
    return position_from_view(extended_view(view_grid(position), position), None)


def extended_corner(position: Position) -> Cell:
    """Where the extended board begins, as the position counts cells."""
    return -("top" in position.cut), -("left" in position.cut)


def extended_cells(cells: Iterable[Cell], position: Position) -> tuple[Cell, ...]:
    """The position's cells, as the extended board counts them."""
    top, left = extended_corner(position)
    return shifted_cells(cells, (-top, -left))


def piece_of(extended: NDArray[Value], position: Position) -> NDArray[Value]:
    """The position's own part of an array that covers the extended board."""
    top, left = extended_corner(position)
    return extended[-top : position.rows - top, -left : position.cols - left]


def steps_on_piece(steps: Iterable[Step], position: Position) -> list[Step]:
    """Steps on the extended board, as the position counts cells. Only words go past its edges."""
    if not position.cut:
        return list(steps)

    def is_inside(cell: Cell) -> bool:
        return 0 <= cell[0] < position.rows and 0 <= cell[1] < position.cols

    found, is_told = [], False
    for step in (shifted_step(step, extended_corner(position)) for step in steps):
        named = (
            it for part in parts_of(step.text) if isinstance(part, Mention) for it in part.cells
        )
        text = step.text
        if not is_told and (beyond := next((it for it in named if not is_inside(it)), None)):
            text, is_told = text + say(" The cell {} lies past the edge.", beyond), True
        safe, mines = (tuple(filter(is_inside, cells)) for cells in (step.safe, step.mines))
        found.append(replace(step, safe=safe, mines=mines, text=text))
    return found
