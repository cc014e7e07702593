"""The exact chance of a mine in every cell, and every proof."""

import math
import time
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument, Undecided
from sapper.rules import grid
from sapper.rules.checks import check_cell, check_seed, check_switch, check_timeout, check_type
from sapper.rules.grid import FLAG, HIDDEN, MINE, Cell, Grid
from sapper.rules.layout import Layout, layout_from_truth
from sapper.rules.position import Position, assuming, hidden_grid, view_grid
from sapper.rules.prose import shifted_cells
from sapper.solver.contradictions import clash_error, mine_count_error, refuse_impossible
from sapper.solver.engines import ASSUMED_MINE, ASSUMED_SAFE, borrow_engine, return_engine
from sapper.solver.kernel.engine import Engine
from sapper.solver.pieces import assumed_density, extended_corner, extended_view

# Shares of the time-out. After a count comes its backward pass, which takes up to twice as long.
COUNTING_SHARE = 0.35
CHECKING_SHARE = 0.45
ESTIMATING_SHARE = 0.75


class Analysis:
    """What `analyze` found.

    `probabilities` holds the chance of a mine in each cell, and 0 where it is uncovered. If
    `exact` is false they are estimates, `log10_layouts` is one too, and `safe` and `mines` may
    miss some proofs, though they hold no false one. Only a proof makes a chance 0 or 1.
    `position` is what was seen of the position: it holds none of the guesses in its `doubts`.
    """

    def __init__(
        self,
        position: Position,
        _view: Grid,
        _chances: NDArray[np.float64],
        log10_layouts: float,
        exact: bool,
        /,
    ) -> None:
        _chances.setflags(write=False)
        self.position = position
        top, left = extended_corner(position)
        self.probabilities = _chances[-top : position.rows - top, -left : position.cols - left]
        self.log10_layouts = log10_layouts
        self.exact = exact
        self._view, self._chances = _view, _chances  # of the extended board

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The hidden cells that are safe in every layout."""
        return frozenset(grid.cells_where((self.probabilities == 0) & hidden_grid(self.position)))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        """The hidden cells that are mines in every layout."""
        return frozenset(grid.cells_where((self.probabilities == 1) & hidden_grid(self.position)))

    @cached_property
    def wrong_flags(self) -> frozenset[Cell]:
        """The flags on cells that are proved safe."""
        return self.safe & self.position.flags

    def sample(self, seed: int | None = None) -> Layout:
        """A random layout that fits a whole board. Raises Undecided unless this is exact."""
        if self.position.cut:
            raise InvalidArgument("a piece has no layout of its own: its clues see past its edges")
        return layout_from_truth(self._draw(check_seed(seed)))

    def _draw(self, seed: int) -> Grid:
        if not self.exact:
            raise Undecided("the position is too tangled to count, so no layout can be drawn")
        engine = borrow_engine(self._view)
        _solve(engine, self.position, self._view, math.inf)
        truth: Grid = engine.sample(seed)
        return_engine(self._view, engine)
        return truth

    def __reduce__(self) -> tuple[object, ...]:
        found = self._chances, self.log10_layouts, self.exact
        return type(self), (self.position, self._view, *found)

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "an estimate"
        return f"<Analysis, {kind}: {len(self.safe)} proved safe, {len(self.mines)} proved mines>"


def analyze(position: Position, trust_flags: bool = False, timeout: float = 2.0) -> Analysis:
    """Weigh all the layouts that fit the clues and the mine count.

    On a piece, or with no mine count, layouts are weighed by an assumed density; proofs assume
    nothing, and use none of the position's `doubts`. Flags are ignored unless `trust_flags` takes
    them as mines. If counting would pass `timeout` seconds or 1 GB, the result is an estimate.
    Raises Contradiction if no layout fits.
    """
    position = assuming(check_type(position, Position, "the position"))
    view = view_grid(position)
    if check_switch(trust_flags, "trust_flags"):
        view = np.where(view == FLAG, np.uint8(ASSUMED_MINE), view)
    return _analyze_view(position, view, check_timeout(timeout))


def analyze_assuming(
    position: Position, safe: Iterable[Cell] = (), mines: Iterable[Cell] = (), timeout: float = 2.0
) -> Analysis:
    """The analysis of those layouts in which some hidden cells are safe, and others mines."""
    position = assuming(position)
    view = view_grid(position).copy()
    shown = grid.inside(view)
    for cells, code in ((safe, ASSUMED_SAFE), (mines, ASSUMED_MINE)):
        for cell in cells:
            if shown[check_cell(cell, position.rows, position.cols)] >= HIDDEN:
                shown[cell] = code
    return _analyze_view(position, view, timeout)


def extended_chances(analysis: Analysis) -> NDArray[np.float64]:
    """`probabilities`, with the line of cells past each cut edge."""
    return analysis._chances


def sample_mines(analysis: Analysis, seed: int) -> tuple[Cell, ...]:
    """The mines of a random layout that fits. Those of a piece may lie just past its edges."""
    mines = grid.cells_where(grid.inside(analysis._draw(seed)) >= MINE)
    return shifted_cells(mines, extended_corner(analysis.position))


def _solve(engine: Engine, position: Position, view: Grid, deadline: float) -> str:
    return engine.solve(view, position.mine_count or 0, assumed_density(position) or 0, deadline)


def _analyze_view(position: Position, view: Grid, timeout: float) -> Analysis:
    began = time.monotonic()
    view = extended_view(view, position)
    engine = borrow_engine(view)
    outcome = _solve(engine, position, view, began + COUNTING_SHARE * timeout)
    if outcome == "exact":
        analysis = Analysis(position, view, engine.exact_chances(), engine.log10_layouts(), True)
    elif outcome == "estimate":
        refuse_impossible(position, view, began + CHECKING_SHARE * timeout)
        analysis = _estimate(position, view, engine, began + ESTIMATING_SHARE * timeout)
    elif outcome == "clash":
        deadline = began + max(ESTIMATING_SHARE * timeout, 0.1)
        raise clash_error(position, view, engine.clash(), deadline)
    else:
        raise mine_count_error(view, position.level.mine_count, *engine.mine_range())
    return_engine(view, engine)
    return analysis


def _estimate(position: Position, view: Grid, engine: Engine, deadline: float) -> Analysis:
    chances = engine.estimated_chances(deadline)
    open_chances = chances[(chances > 0) & (chances < 1)]
    # The cells' entropy as if they were independent, which errs on the high side.
    entropy = -sum(np.dot(p, np.log10(p)) for p in (open_chances, 1 - open_chances))
    return Analysis(position, view, chances, float(entropy), False)
