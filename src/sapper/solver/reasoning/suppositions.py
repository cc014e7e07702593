"""Arguments by contradiction: suppose the opposite, and follow it until something breaks."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from sapper.errors import Undecided
from sapper.i18n import _
from sapper.rules.grid import Cell
from sapper.solver.reasoning.board import Board, Deduction, Demand, Facts, cells_of
from sapper.solver.reasoning.covers import Cover, Family, index_by_cell, simple_cover

_MAX_DEPTH = 40
_MAX_CLUES_TO_PACK = 18  # the search for a packing is exponential


class Clash(NamedTuple):
    """Demands that cannot be met: one, or two that overlap with the needier second."""

    demands: Family


class Shortage(NamedTuple):
    """Demands without overlaps that take more mines, or safe cells, than the `left` there are."""

    demands: Family
    of_mines: bool
    left: int


class Cases(NamedTuple):
    """A cell that fails both ways."""

    if_mine: "Supposition"
    if_safe: "Supposition"


class Supposition(NamedTuple):
    """Why `cell` cannot be as `is_mine` says, nor can its `twins`.

    The `forced` steps lead to an `ending` that fails. `uses` are the cells that it leans on.
    """

    cell: Cell
    is_mine: bool
    forced: list[Cover]
    ending: Clash | Shortage | Cases
    uses: frozenset[Cell]
    twins: Sequence[Cell] = ()

    @property
    def facts(self) -> Facts:
        return dict.fromkeys(self.twins, not self.is_mine)


class Refuter:
    """Argues from one deduction's clues alone."""

    def __init__(self, board: Board, deduction: Deduction) -> None:
        self._board, self._clues, self._counts = board, deduction.clues, deduction.counts

    def refute(self, cell: Cell, is_mine: bool, known: Facts, depth: int = 0) -> Supposition:
        known = known | {cell: is_mine}
        forced, failure = self._follow(known, cell)
        ending = failure or self._split(known, depth)
        uses = self._leaned_on(ending, known)
        needed = []
        for cover in reversed(forced):
            if not uses.isdisjoint(facts := cover.facts):
                needed.append(cover)
                harmless = bool(cover.high) if len(cover.clues) == 1 else None
                uses |= self._around(cover.clues, known, unless=harmless) - facts.keys()
            for near in facts:
                del known[near]
        return Supposition(cell, is_mine, needed[::-1], ending, uses)

    def _follow(self, known: Facts, start: Cell) -> tuple[list[Cover], Clash | Shortage | None]:
        """Add to `known` what is forced, one thread at a time, until something breaks."""
        forced: list[Cover] = []
        demands = {clue: self._board.demand(clue, known) for clue in self._clues}
        fresh = [start]
        while True:
            self._board.check_time()
            for clue in (clue for cell in fresh for clue in self._board.clues_beside(cell)):
                if demands.pop(clue, None):  # and back in at the end, which is read first
                    demands[clue] = self._board.demand(clue, known)
            live = tuple(one for one in reversed(demands.values()) if one.cells or one.need)
            outcome = self._next(live, known)
            if not isinstance(outcome, Cover):
                return forced, outcome
            forced.append(outcome)
            known |= outcome.facts
            fresh = sorted(outcome.facts)

    def _next(self, demands: Family, known: Facts) -> Cover | Clash | Shortage | None:
        for demand in demands:
            if not 0 <= demand.need <= len(demand.cells):
                return Clash((demand,))
        for demand in demands:
            if cover := simple_cover((demand,)):
                return cover
        if self._counts and (shortage := self._shortage(demands, known)):
            return shortage
        pairs = [pair for pair in combinations(demands, 2) if pair[0].cells & pair[1].cells]
        for pair in pairs:
            for low, high in (pair, pair[::-1]):
                if high.need - low.need > len(high.cells - low.cells):
                    return Clash((low, high))
        for pair in pairs:
            if (cover := simple_cover(pair)) and cover.facts:
                return cover
        return None

    def _shortage(self, demands: Family, known: Facts) -> Shortage | None:
        for of_mines in (True, False):
            left = self._board.left(known, of_mines)
            if (family := _pack(demands[:_MAX_CLUES_TO_PACK], of_mines, left + 1)) is not None:
                return Shortage(tuple(sorted(family)), of_mines, left)
        return None

    def _split(self, known: Facts, depth: int) -> Cases:
        """Try a cell both ways: for choice, one where both ways fail without further cases."""
        touching = index_by_cell(self._board.demands(self._clues, known))
        if not touching or depth > _MAX_DEPTH:
            raise Undecided(_("the clues are too tangled to explain"))
        best, best_score = min(touching), (-1, -1)
        for cell in sorted(touching, key=lambda cell: (-len(touching[cell]), cell)):
            trials = [self._follow(known | {cell: is_mine}, cell) for is_mine in (True, False)]
            score = (
                sum(failure is not None for _, failure in trials),
                min(len(forced) for forced, _ in trials),
            )
            if score > best_score:
                best, best_score = cell, score
            if score[0] == 2:
                break
        return Cases(*(self.refute(best, is_mine, known, depth + 1) for is_mine in (True, False)))

    def _leaned_on(self, ending: Clash | Shortage | Cases, known: Facts) -> frozenset[Cell]:
        if isinstance(ending, Cases):
            return ending.if_mine.uses | ending.if_safe.uses
        clues = tuple(demand.clue for demand in ending.demands)
        if isinstance(ending, Shortage):
            counted = (cell for cell, is_mine in known.items() if is_mine == ending.of_mines)
            return self._around(clues, known).union(counted)
        harmless = ending.demands[0].need > 0 if len(clues) == 1 else None
        return self._around(clues, known, unless=harmless)

    def _around(
        self, clues: tuple[Cell, ...], known: Facts, unless: bool | None = None
    ) -> frozenset[Cell]:
        """The settled cells around these clues, less the mines or the safe cells."""
        around = (cell for clue in clues for cell in self._board.hidden_around(clue))
        return frozenset(cell for cell in around if cell in known and known[cell] != unless)


def _pack(demands: Family, of_mines: bool, goal: int) -> list[Demand] | None:
    """Demands without overlaps whose quotas reach the goal, if there are such."""
    if goal <= 0:
        return []
    if min(sum(demand.quota(of_mines) for demand in demands), len(cells_of(demands))) < goal:
        return None
    first, *rest = demands
    apart = tuple(demand for demand in rest if first.cells.isdisjoint(demand.cells))
    if (family := _pack(apart, of_mines, goal - first.quota(of_mines))) is not None:
        return [first, *family]
    return _pack(tuple(rest), of_mines, goal) if len(apart) < len(rest) else None
