"""What more would be proved if the guesses about a position's input were right."""

import time
from functools import cache
from typing import NamedTuple

from sapper.errors import Contradiction
from sapper.rules.doubts import Assumption
from sapper.rules.grid import Cell
from sapper.rules.position import Position, assuming
from sapper.solver.analysis import Analysis, analyze
from sapper.solver.minimal import needed


class Condition(NamedTuple):
    """A cell is a mine, or safe, if these assumptions hold."""

    is_mine: bool
    assumptions: frozenset[Assumption]


def fitting_assumptions(position: Position, timeout: float = 2.0) -> tuple[Assumption, ...]:
    """The position's assumptions, less those that make its clues clash."""
    deadline = time.monotonic() + timeout
    assumptions = position.doubts.assumptions

    def is_sound_without(dropped: list[Assumption]) -> bool:
        left = max(deadline - time.monotonic(), 0.001)
        try:
            analyze(assuming(position, set(assumptions).difference(dropped)), timeout=left / 4)
        except Contradiction:
            return False
        return True

    clashing = set(needed(assumptions, is_sound_without, deadline))
    return tuple(it for it in assumptions if it not in clashing)


def conditional_proofs(
    position: Position,
    assumptions: tuple[Assumption, ...],
    likely: Analysis,
    seen: Analysis,
    timeout: float = 2.0,
) -> dict[Cell, Condition]:
    """The cells that are proved in `likely`, under all the assumptions, but not in `seen`.

    A doubtful cell is never among them, as it may be no hidden cell at all.
    Each comes with assumptions of which none can be dropped, as far as time allows.
    """
    deadline = time.monotonic() + timeout

    @cache
    def proved(given: frozenset[Assumption]) -> frozenset[Cell]:
        analysis = analyze(assuming(position, given), timeout=timeout / 4)
        return analysis.safe | analysis.mines

    def condition_of(cell: Cell) -> Condition:
        given = needed(assumptions, lambda some: cell in proved(frozenset(some)), deadline)
        return Condition(cell in likely.mines, frozenset(given))

    # Safe cells come first, since they matter most if the time runs out.
    return {
        cell: condition_of(cell)
        for cell in (*sorted(likely.safe - seen.safe), *sorted(likely.mines - seen.mines))
        if cell not in position.doubts.cells
    }
