"""The shortest way to clear a board whose mines are known."""

import time
from dataclasses import dataclass
from itertools import product

import numpy as np

from sapper.efficiency.kernel.chord_sweep import ChordSweep
from sapper.efficiency.kernel.clicking import clicks_for
from sapper.errors import InvalidArgument
from sapper.game.game import Game
from sapper.game.moves import KINDS, Move, MoveKind, moves_from_kernel
from sapper.rules import grid
from sapper.rules.checks import check_timeout, check_type
from sapper.rules.grid import HIDDEN, Grid
from sapper.rules.layout import Layout, truth_grid, zini_clicks
from sapper.rules.position import Position, view_grid
from sapper.rules.words import cell_name

# A change to a cell can alter the best chords only in the parts that come this near to it.
_REACH = 3
# Nearly always, the best chords change no further away than this.
_LOCAL_REACH = 4
# The share of the time-out that goes to the proof. The rest improves what could not be proved.
_PROOF_SHARE = 0.75
_WINDOW_SIDES = (10, 14)


@dataclass(frozen=True)
class Route:
    """Moves that win. If it is `exact`, no shorter route does."""

    moves: tuple[Move, ...]
    exact: bool


def fewest_clicks(layout: Layout, position: Position | None = None, timeout: float = 2.0) -> Route:
    """The shortest route that wins `Game(layout)`, from its start or from this position.

    Past the time-out, or if the proof would take over 500 MB, the route is the best one found,
    and no longer than ZiNi's but for the clicks that take wrong flags off. Raises
    InvalidArgument if the position is not one of this layout.
    """
    check_type(layout, Layout, "the layout")
    deadline = time.monotonic() + check_timeout(timeout)
    position = Game(layout).position if position is None else position
    return RouteFinder(layout).find(_checked_view(layout, position), deadline)


class RouteFinder:
    """Finds routes from one position of a game after another, and solves only what has changed."""

    def __init__(self, layout: Layout) -> None:
        self._truth = truth_grid(layout)
        self._sweep = ChordSweep(self._truth)
        self._chosen = np.zeros_like(self._truth)
        self._stale = np.ones_like(self._truth)
        self._view: Grid | None = None
        for kind, (row, col) in zini_clicks(layout, human=False):
            self._chosen[row + 1, col + 1] |= KINDS[kind] is MoveKind.CHORD

    def find(self, view: Grid, deadline: float, at_least: int = 0) -> Route:
        """`at_least` is a bound that the caller has proved: a route that meets it needs no search.

        One click before, for instance, the shortest route was at most one click longer.
        """
        changed = self._near_changes(view, _REACH)
        if at_least:
            if len(clicks := self._clicks(view)) > at_least:
                self._improve_within(self._near_changes(view, _LOCAL_REACH), view, deadline)
                clicks = self._clicks(view)
            if len(clicks) <= at_least:
                self._view = view.copy()
                self._stale.fill(False)
                return self._route(clicks, exact=True)
        self._view = view.copy()
        self._stale |= changed
        nothing = np.zeros_like(view)
        now = time.monotonic()
        proof_deadline = now + _PROOF_SHARE * (deadline - now)
        exact = self._sweep.improve(
            view, self._chosen, nothing, nothing, self._stale, proof_deadline
        )
        if not exact:
            self._improve_by_windows(view, deadline)
        return self._route(self._clicks(view), exact)

    def clicks_nearby(self, view: Grid, deadline: float) -> int:
        """The length of a good route from a position that differs a little from the last one.

        Only the chords near the difference are chosen anew, which is quick, but proves nothing.
        """
        kept = self._chosen.copy()
        self._improve_within(self._near_changes(view, _LOCAL_REACH), view, deadline)
        length = len(self._clicks(view))
        self._chosen = kept
        return length

    def _near_changes(self, view: Grid, reach: int) -> Grid:
        near = np.zeros_like(view)
        for row, col in [] if self._view is None else grid.cells_where(view != self._view):
            near[max(row - reach, 0) : row + reach + 1, max(col - reach, 0) : col + reach + 1] = 1
        return near

    def _improve_within(self, area: Grid, view: Grid, deadline: float) -> None:
        """Choose the chords in this area anew, with those outside it held as they are."""
        frozen = 1 - area
        self._sweep.improve(view, self._chosen, self._chosen & frozen, frozen, area, deadline)

    def _improve_by_windows(self, view: Grid, deadline: float) -> None:
        for side in _WINDOW_SIDES:
            for top, left in product(*(range(0, size, side // 2) for size in view.shape)):
                if time.monotonic() > deadline:
                    return
                window = np.zeros_like(view)
                window[top : top + side, left : left + side] = 1
                self._improve_within(window, view, deadline)

    def _clicks(self, view: Grid) -> list[tuple[int, int]]:
        return clicks_for(self._truth, view.copy(), self._chosen)

    def _route(self, clicks: list[tuple[int, int]], exact: bool) -> Route:
        cols = self._truth.shape[1] - 2
        moves = ((kind, grid.cell_at(spot, cols), 0.0) for kind, spot in clicks)
        return Route(moves_from_kernel(moves), exact)


def _checked_view(layout: Layout, position: Position) -> Grid:
    view, truth = view_grid(check_type(position, Position, "the position")), truth_grid(layout)
    if view.shape != truth.shape:
        raise InvalidArgument(
            f"the position has {position.rows} rows and {position.cols} columns, "
            f"but the layout has {layout.rows} and {layout.cols}"
        )
    if wrong := grid.cells_where(((view < HIDDEN) & (view != truth))[1:-1, 1:-1]):
        raise InvalidArgument(f"the clue at {cell_name(wrong[0])} is not that of the layout")
    return view
