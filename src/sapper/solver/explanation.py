"""A proof: steps that a player can check, which end in a safe cell or in the cell asked about."""

import math
import time
from collections.abc import Collection, Iterator, Sequence

from sapper.errors import Undecided
from sapper.i18n import _
from sapper.rules.checks import check_cell, check_timeout, check_type
from sapper.rules.grid import Cell
from sapper.rules.position import Position, hidden_grid
from sapper.solver.analysis import analyze
from sapper.solver.reasoning.arguments import arguments_for
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals, reaches
from sapper.solver.reasoning.covers import simple_cover
from sapper.solver.reasoning.entailment import conclude
from sapper.solver.reasoning.patterns import pattern_of
from sapper.solver.reasoning.search import find_proofs
from sapper.solver.steps import Step
from sapper.solver.wording import step_of


def explain(position: Position, timeout: float = 2.0, *, cell: Cell | None = None) -> list[Step]:
    """A short proof by the easiest steps that will do. Its last step proves a cell safe.

    With a `cell`, the last step proves that one safe or a mine. The list is empty exactly when
    there is no such proof. Flags are ignored. Raises Undecided if the time runs out, and
    Contradiction if no layout fits the position.
    """
    if cell is None:
        return Explainer(position, timeout).any_safe_cell()
    position = check_type(position, Position, "the position")
    cell = check_cell(cell, position.rows, position.cols)
    return Explainer(position, timeout).one_of([cell])


class Explainer:
    """Explains one position, within one time-out that its `analysis` shares."""

    def __init__(self, position: Position, timeout: float) -> None:
        timeout = check_timeout(timeout)
        self.deadline = time.monotonic() + timeout
        # Even a tangled analysis stops short of its time-out, which leaves time for the search.
        self.analysis = analyze(position, timeout=timeout)
        self._position = self.analysis.position
        self._board = Board(self.analysis, self.deadline)

    def any_safe_cell(
        self, known_mines: Collection[Cell] = (), near: Cell | None = None
    ) -> list[Step]:
        """A proof of a safe cell, for a player who needs no proof of `known_mines`.

        Of equally easy proofs, it takes the one that ends closest to `near`.
        """
        chances = self.analysis.probabilities[hidden_grid(self._position)]
        if self.analysis.exact and chances.all():
            return []
        # A safe cell that is unknown, or past the edge of a piece, is no answer.
        is_whole = not (self._position.cut or self._position.doubts)
        return self._explain(None if is_whole else self.analysis.safe, known_mines, near)

    def one_of(
        self, cells: Collection[Cell], known_mines: Collection[Cell] = (), near: Cell | None = None
    ) -> list[Step]:
        """A proof of whichever of these cells is the easiest to settle."""
        is_hidden, chances = hidden_grid(self._position), self.analysis.probabilities
        goals = frozenset(cell for cell in cells if is_hidden[cell])
        if not goals or (self.analysis.exact and all(0 < chances[cell] < 1 for cell in goals)):
            return []
        return self._explain(goals, [mine for mine in known_mines if mine not in goals], near)

    def _explain(
        self, goals: Goals, known_mines: Collection[Cell], near: Cell | None
    ) -> list[Step]:
        given = dict.fromkeys(known_mines, True)
        proofs = find_proofs(self._board, given, goals, near)
        if not proofs:
            raise Undecided(
                _("the position is too tangled to tell if any cell is safe, in the time allowed")
                if goals is None
                else _("the position is too tangled to tell about that cell, in the time allowed")
            )
        proof = min(proofs, key=lambda proof: self._effort(proof, given, near))
        return list(self._steps(proof, given, goals))

    def _effort(
        self, proof: Sequence[Deduction], given: Facts, near: Cell | None
    ) -> tuple[float, ...]:
        """Fewer steps that compare clues, then fewer steps, nearness, a better-known pattern."""
        board, last = self._board, proof[-1]
        cover = last.is_simple and simple_cover(board.demands(last.clues, given))
        fame = len(pattern_of(board, cover, given)) if cover else 0
        distance = min((math.dist(clue, near) for clue in last.clues if near), default=0)
        return sum(len(deduction.clues) > 1 for deduction in proof), len(proof), distance, -fame

    def _steps(self, proof: Sequence[Deduction], given: Facts, goals: Goals) -> Iterator[Step]:
        known, told = dict(given), set[Cell | str]()
        for deduction in proof:
            self._board.check_time()
            facts = conclude(self._board, deduction, known, goals)
            is_last = deduction is proof[-1]
            if is_last:
                goal = next(cell for cell in facts if reaches({cell: facts[cell]}, goals))
                facts = {goal: facts[goal]}
            arguments = arguments_for(self._board, deduction, known, facts)
            # An earlier step keeps to what it was pruned for, or it might make another needless.
            if is_last:
                facts = arguments[0].facts
            yield step_of(self._board, known, deduction, arguments, facts, told)
            if not is_last:
                known |= facts
