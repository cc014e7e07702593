"""Finds one deduction that takes a group of clues, or the total of mines."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from sapper.rules.grid import Cell
from sapper.solver.minimal import needed
from sapper.solver.reasoning.board import Board, Deduction, Demand, Facts, Goals, reaches
from sapper.solver.reasoning.covers import covers, tallies
from sapper.solver.reasoning.entailment import proves

_COVER_SIZES = (3, 4)
_REACHES = (10, 40, 10**6)  # how many of the clues nearest to a cell are tried together
_RIVALS = 4  # how many deductions are compared before the smallest is taken


class HardSearch:
    """The analysis has said which cells can be proved; this looks for the clues that prove one."""

    def __init__(self, board: Board, known: Facts, goals: Goals) -> None:
        self._board, self._known, self._goals = board, known, goals
        self._demand = cache(lambda clue: board.demand(clue, known))

    def group(self, live_clues: Sequence[Cell]) -> Deduction | None:
        """A small group of clues that proves a new cell, a goal for choice."""
        targets = self._targets(live_clues)
        for size in _COVER_SIZES:
            for target in targets:
                self._board.check_time()
                for cover in covers(self._board, target, self._touching, size):
                    return Deduction(cover.clues, claims=tuple(sorted(cover.facts)))
        for reach in _REACHES:
            groups = (self._minimal(self._nearest(it, reach), it, counts=False) for it in targets)
            if group := self._smallest(groups):
                return group
        return None

    def count(self, live_clues: Sequence[Cell]) -> Deduction | None:
        """Clues that prove a new cell together with the total of mines."""
        demands = tuple(map(self._demand, live_clues))
        targets = self._board.outside(demands, self._known)[:1]
        targets = [*sorted(self._goals or ()), *targets, *self._targets(live_clues)]
        targets = [cell for cell in dict.fromkeys(targets) if self._board.proved(cell) is not None]
        targets.sort(key=lambda cell: not self._is_goal(cell))
        counts = (self._minimal(_nearest_first(live_clues, it), it, counts=True) for it in targets)
        return self._smallest(self._tallies(demands, targets)) or self._smallest(counts)

    def _tallies(self, demands: tuple[Demand, ...], targets: list[Cell]) -> Iterator[Deduction]:
        for of_mines in (True, False):
            for tally in tallies(self._board, demands, self._known, of_mines):
                touches = [sum(cell in one.cells for one in tally.family) for cell in targets]
                settled = [cell for cell, times in zip(targets, touches, strict=True) if times != 1]
                if settled:
                    clues = tuple(sorted(demand.clue for demand in tally.family))
                    yield Deduction(clues, True, tuple(settled))
                    break
                self._board.check_time()

    def _minimal(self, clues: list[Cell], target: Cell, counts: bool) -> Deduction | None:
        """Those of the clues that it takes to prove the target. The last are the first to go."""

        def suffice(some: list[Cell]) -> bool:
            return proves(self._board, Deduction(tuple(some), counts), self._known, target)

        if not suffice(clues):
            return None
        return Deduction(tuple(sorted(needed(clues[::-1], suffice))), counts, (target,))

    def _smallest(self, deductions: Iterator[Deduction | None]) -> Deduction | None:
        rivals = islice(filter(None, deductions), _RIVALS)
        return min(rivals, key=self._effort, default=None)

    def _effort(self, deduction: Deduction) -> int:
        """The clues to read, and one more for the step that must follow if this is not the last."""
        return len(deduction.clues) + (not any(map(self._is_goal, deduction.claims)))

    def _targets(self, live_clues: Sequence[Cell]) -> list[Cell]:
        """Proved cells beside these clues that are not yet settled: goals first, and no twins."""
        targets: dict[tuple[Cell, ...], Cell] = {}
        for clue in live_clues:
            self._board.check_time()
            for cell in sorted(self._demand(clue).cells):
                if self._board.proved(cell) is not None:
                    targets.setdefault(self._board.clues_beside(cell), cell)
                    if self._goals and cell in self._goals:
                        targets[self._board.clues_beside(cell)] = cell
        return sorted(targets.values(), key=lambda cell: not self._is_goal(cell))

    def _nearest(self, target: Cell, reach: int) -> list[Cell]:
        """The clues linked to a cell through unsettled cells, the closest first."""
        clues = list(self._board.clues_beside(target))
        seen = set(clues)
        for clue in clues:
            if len(clues) >= reach:
                break
            self._board.check_time()
            for cell in sorted(self._demand(clue).cells):
                fresh = [near for near in self._board.clues_beside(cell) if near not in seen]
                clues += fresh
                seen.update(fresh)
        return clues

    def _touching(self, cell: Cell) -> list[Demand]:
        return [self._demand(clue) for clue in self._board.clues_beside(cell)]

    def _is_goal(self, cell: Cell) -> bool:
        return reaches({cell: bool(self._board.proved(cell))}, self._goals)


def _nearest_first(clues: Sequence[Cell], cell: Cell) -> list[Cell]:
    return sorted(clues, key=lambda clue: abs(clue[0] - cell[0]) + abs(clue[1] - cell[1]))
