"""A chain of steps that a player can check, ending in a safe cell."""

import time
from collections.abc import Collection, Sequence

from sapper.errors import Undecided
from sapper.rules.checks import check_timeout, check_type
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position
from sapper.solver.analysis import analyze
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals, Proofs
from sapper.solver.reasoning.covers import simple_cover
from sapper.solver.reasoning.entailment import Prover
from sapper.solver.reasoning.patterns import pattern_of
from sapper.solver.reasoning.search import find_chains
from sapper.solver.reasoning.wording import steps_of
from sapper.solver.steps import Step


def explain(position: Position, timeout: float = 2.0) -> list[Step]:
    """A short chain of steps, easiest first, whose last step proves a cell safe.

    It is empty exactly when no cell is proved safe. Flags are ignored. Raises Undecided if the
    time runs out, and Contradiction if no layout fits the position.
    """
    return Explainer(position, timeout).any_safe_cell()


class Explainer:
    """Explains one position, within one time-out that its `analysis` shares."""

    def __init__(self, position: Position, timeout: float) -> None:
        timeout = check_timeout(timeout)
        deadline = time.monotonic() + timeout
        position = check_type(position, Position, "the position")
        # Even a tangled analysis stops short of its time-out, which leaves time for the search.
        self.analysis = analyze(position, timeout=timeout)
        self._prover = Prover(Board(position, deadline))
        self._proved = Proofs(self.analysis.probabilities)

    def any_safe_cell(self, known_mines: Collection[Cell] = ()) -> list[Step]:
        """A chain to a safe cell, for a player who needs no proof of `known_mines`."""
        chances = self.analysis.probabilities[self._prover.board.shown >= HIDDEN]
        if self.analysis.exact and chances.all():
            return []
        return self._explain(None, known_mines)

    def one_of(self, cells: Collection[Cell], known_mines: Collection[Cell] = ()) -> list[Step]:
        """A chain to whichever of these cells is the easiest to settle."""
        cells = [cell for cell in cells if not self._prover.board.is_clue(cell)]
        if not cells or (self.analysis.exact and not any(cell in self._proved for cell in cells)):
            return []
        return self._explain(frozenset(cells), known_mines)

    def _explain(self, goals: Goals, known_mines: Collection[Cell]) -> list[Step]:
        given = dict.fromkeys(known_mines, True)
        chains = find_chains(self._prover, given, goals, self._proved)
        if not chains:
            raise Undecided(
                "the position is too tangled to tell, within the solver's time and memory, "
                f"whether {'any cell is safe' if goals is None else 'that cell is proved'}"
            )
        chain = min(chains, key=lambda chain: self._effort(chain, given))
        return steps_of(self._prover, chain, given, goals, self._proved)

    def _effort(self, chain: Sequence[Deduction], given: Facts) -> tuple[int, int, int]:
        """Fewer steps that compare clues, then fewer steps, then a better-known pattern."""
        board, last = self._prover.board, chain[-1]
        cover = last.is_simple and simple_cover(board.demands(last.clues, given))
        fame = len(pattern_of(board, cover, given)) if cover else 0
        return sum(len(deduction.clues) > 1 for deduction in chain), len(chain), -fame
