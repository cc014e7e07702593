"""The exact chance of a mine in every cell, and every proof."""

import math
import time
from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sapper.errors import Undecided
from sapper.rules import grid
from sapper.rules.checks import check_cell, check_seed, check_switch, check_timeout, check_type
from sapper.rules.grid import FLAG, HIDDEN, Cell, Grid
from sapper.rules.layout import Layout
from sapper.rules.position import Position
from sapper.solver.contradictions import clash_error, mine_count_error
from sapper.solver.engines import ASSUMED_MINE, ASSUMED_SAFE, borrow_engine, return_engine
from sapper.solver.kernel.engine import Engine

# Shares of the time-out. After a count comes its backward pass, which takes up to twice as long.
COUNTING_SHARE = 0.35
ESTIMATING_SHARE = 0.75


class Analysis:
    """What `analyze` found.

    `probabilities` holds the chance of a mine in each cell, and 0 where it is uncovered. If
    `exact` is false they are estimates, `log10_layouts` is one too, and `safe` and `mines` may
    miss some proofs, though they hold no false one. Only a proof makes a chance 0 or 1.
    """

    def __init__(
        self,
        position: Position,
        _view: Grid,
        probabilities: NDArray[np.float64],
        log10_layouts: float,
        exact: bool,
        /,
    ) -> None:
        probabilities.flags.writeable = False
        self.position = position
        self.probabilities = probabilities
        self.log10_layouts = log10_layouts
        self.exact = exact
        self._view = _view

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The hidden cells that are safe in every layout."""
        is_safe = (self.probabilities == 0) & (self.position._cells >= HIDDEN)
        return frozenset(grid.cells_where(is_safe))

    @cached_property
    def mines(self) -> frozenset[Cell]:
        """The cells that are mines in every layout."""
        return frozenset(grid.cells_where(self.probabilities == 1))

    @cached_property
    def wrong_flags(self) -> frozenset[Cell]:
        """The flags on cells that are proved safe."""
        return self.safe & self.position.flags

    def sample(self, seed: int | None = None) -> Layout:
        """A uniformly random layout that fits. Raises Undecided if the analysis is not exact."""
        seed = check_seed(seed)
        if not self.exact:
            raise Undecided("the position is too tangled to count, so no layout can be drawn")
        engine = borrow_engine(self.position)
        engine.solve(self._view, self.position._mine_count, 0, math.inf)
        layout = Layout._from_truth(engine.sample(seed))
        return_engine(self.position, engine)
        return layout

    def __reduce__(self) -> tuple[object, ...]:
        found = self.probabilities, self.log10_layouts, self.exact
        return type(self), (self.position, self._view, *found)

    def __repr__(self) -> str:
        kind = "exact" if self.exact else "an estimate"
        return f"<Analysis, {kind}: {len(self.safe)} proved safe, {len(self.mines)} proved mines>"


def analyze(position: Position, trust_flags: bool = False, timeout: float = 2.0) -> Analysis:
    """Weigh all the layouts that fit the clues and the mine count.

    Flags are ignored unless `trust_flags` takes them as mines. If counting would pass `timeout`
    seconds or 1 GB, the result is an estimate. Raises Contradiction if no layout fits.
    """
    view = check_type(position, Position, "the position")._view
    if check_switch(trust_flags, "trust_flags"):
        view = np.where(view == FLAG, np.uint8(ASSUMED_MINE), view)
    return _analyze_view(position, view, check_timeout(timeout))


def analyze_assuming(
    position: Position, safe: Iterable[Cell] = (), mines: Iterable[Cell] = (), timeout: float = 2.0
) -> Analysis:
    """The analysis of those layouts in which some hidden cells are safe, and others mines."""
    view = position._view.copy()
    shown = grid.inside(view)
    for cells, code in ((safe, ASSUMED_SAFE), (mines, ASSUMED_MINE)):
        for cell in cells:
            if shown[check_cell(cell, position.rows, position.cols)] >= HIDDEN:
                shown[cell] = code
    return _analyze_view(position, view, timeout)


def _analyze_view(position: Position, view: Grid, timeout: float) -> Analysis:
    began = time.monotonic()
    engine = borrow_engine(position)
    outcome = engine.solve(view, position._mine_count, 0, began + COUNTING_SHARE * timeout)
    if outcome == "exact":
        analysis = Analysis(position, view, engine.exact_chances(), engine.log10_layouts(), True)
    elif outcome == "estimate":
        analysis = _estimate(position, view, engine, began + ESTIMATING_SHARE * timeout)
    elif outcome == "clash":
        raise clash_error(view, engine.clash(), began + max(ESTIMATING_SHARE * timeout, 0.1))
    else:
        raise mine_count_error(view, position.level.mine_count, *engine.mine_range())
    return_engine(position, engine)
    return analysis


def _estimate(position: Position, view: Grid, engine: Engine, deadline: float) -> Analysis:
    chances = engine.estimated_chances(deadline)
    open_chances = chances[(chances > 0) & (chances < 1)]
    # The cells' entropy as if they were independent, which errs on the high side.
    entropy = -sum(np.dot(p, np.log10(p)) for p in (open_chances, 1 - open_chances))
    return Analysis(position, view, chances, float(entropy), False)
