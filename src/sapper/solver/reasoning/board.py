"""What each clue of a position still asks of the cells around it."""

import time
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.errors import Undecided
from sapper.i18n import _
from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import shown_grid, view_grid
from sapper.solver.analysis import Analysis, extended_chances
from sapper.solver.neighbors import around
from sapper.solver.pieces import extended_corner, extended_view, past_the_edge

# Hidden cells whose content is settled: True for a mine, False for a safe cell.
Facts: TypeAlias = dict[Cell, bool]
# The cells of which a proof is to settle one; None stands for any safe cell.
Goals: TypeAlias = frozenset[Cell] | None


class Demand(NamedTuple):
    """`clue` still needs `need` mines among the unsettled `cells`."""

    clue: Cell
    cells: frozenset[Cell]
    need: int

    def quota(self, of_mines: bool) -> int:
        """How many of the cells are mines, or how many are safe."""
        return self.need if of_mines else len(self.cells) - self.need


class Deduction(NamedTuple):
    """Clues that prove something together, with the total of mines if `counts`.

    One or two clues prove whatever they can. Harder deductions name the cells, as `claims`.
    """

    clues: tuple[Cell, ...]
    counts: bool = False
    claims: tuple[Cell, ...] = ()

    @property
    def is_simple(self) -> bool:
        return not self.counts and len(self.clues) <= 2


class Board:
    """Looks up clues on demand, so that a step on a huge board costs only what it touches.

    On a piece, the hidden cells include those just past the cut edges, such as (-1,2).
    """

    def __init__(self, analysis: Analysis, deadline: float) -> None:
        self.position = position = analysis.position
        self.rows, self.cols, self.deadline = position.rows, position.cols, deadline
        self.has_count = position.mine_count is not None and not position.cut
        self.mine_count = position.mine_count or 0
        self.shown = shown_grid(position)
        self.extended = grid.inside(extended_view(view_grid(position), position))
        self.hidden_count = int(np.count_nonzero(self.shown >= HIDDEN))
        self.corner: Cell = extended_corner(position)
        self._chances = extended_chances(analysis)
        self._codes = self.shown.tobytes()
        self._around: dict[Cell, frozenset[Cell]] = {}
        self._beside: dict[Cell, tuple[Cell, ...]] = {}

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise Undecided(
                _("the proof could not be put into steps in time: try a longer time-out")
            )

    def proved(self, hidden_cell: Cell) -> bool | None:
        """What the analysis proved: True for a mine, False for a safe cell, or None."""
        (row, col), (top, left) = hidden_cell, self.corner
        return {0.0: False, 1.0: True}.get(self._chances.item(row - top, col - left))

    def number(self, clue: Cell) -> int:
        return self._codes[clue[0] * self.cols + clue[1]]

    def is_clue(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols and self.number(cell) < HIDDEN

    def hidden_around(self, clue: Cell) -> frozenset[Cell]:
        if clue not in self._around:
            cells = grid.neighbors(clue, self.rows, self.cols)
            hidden = frozenset(cell for cell in cells if self.number(cell) >= HIDDEN)
            beyond = past_the_edge(self.position, [clue]) if self.position.cut else ()
            self._around[clue] = hidden.union(beyond)
        return self._around[clue]

    def clues_beside(self, cell: Cell) -> tuple[Cell, ...]:
        if cell not in self._beside:
            cells = grid.neighbors(cell, self.rows, self.cols)
            self._beside[cell] = tuple(clue for clue in cells if self.number(clue) < HIDDEN)
        return self._beside[cell]

    def full_clues_beside(self, cell: Cell) -> list[Cell]:
        """The clues around a cell that show as many mines as they have hidden neighbours."""
        return [clue for clue in self.clues_beside(cell) if self._is_full[clue]]

    def demand(self, clue: Cell, known: Facts) -> Demand:
        cells = self.hidden_around(clue)
        settled = [cell for cell in cells if cell in known]
        found = sum(known[cell] for cell in settled)
        return Demand(clue, cells.difference(settled), self.number(clue) - found)

    def demands(self, clues: Iterable[Cell], known: Facts) -> tuple[Demand, ...]:
        return tuple(self.demand(clue, known) for clue in clues)

    def left(self, known: Facts, of_mines: bool) -> int:
        """How many mines, or how many safe cells, are not yet found."""
        mines_left = self.mine_count - sum(known.values())
        return mines_left if of_mines else self.hidden_count - len(known) - mines_left

    def outside(self, demands: Iterable[Demand], known: Facts) -> list[Cell]:
        """The unsettled cells that none of these demands touches."""
        is_outside = self.shown >= HIDDEN
        for cell in (*known, *cells_of(demands)):
            is_outside[cell] = False
        return grid.cells_where(is_outside)

    @cached_property
    def _is_full(self) -> NDArray[np.bool_]:
        room = around(self.extended >= HIDDEN)[-self.corner[0] :, -self.corner[1] :]
        is_full: NDArray[np.bool_] = self.shown == room[: self.rows, : self.cols]
        return is_full


def reaches(facts: Facts, goals: Goals) -> bool:
    return not all(facts.values()) if goals is None else not goals.isdisjoint(facts)


def cells_that_are(mines: bool, facts: Facts) -> tuple[Cell, ...]:
    return tuple(sorted(cell for cell, is_mine in facts.items() if is_mine == mines))


def cells_of(demands: Iterable[Demand]) -> frozenset[Cell]:
    return frozenset().union(*(demand.cells for demand in demands))
