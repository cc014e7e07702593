"""The odds of a position, what is proved and why, and the best move."""

from collections import defaultdict
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sapper.bot.players import BestMove
from sapper.coach.guesses import ALMOST_CERTAIN, best_guess, is_cleared
from sapper.coach.questions import CellAnswer, answer_about
from sapper.errors import Contradiction, Undecided
from sapper.i18n import _
from sapper.present.analysis.conditions import conditional_sentence
from sapper.present.odds import OddsView, odds_of
from sapper.rules.checks import check_cell, check_timeout
from sapper.rules.dealing import FirstClick
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import Cell
from sapper.rules.position import Position, assuming
from sapper.solver.analysis import analyze
from sapper.solver.assumptions import Condition, conditional_proofs, fitting_assumptions
from sapper.solver.explanation import Explainer
from sapper.solver.slides import Slide
from sapper.solver.steps import Step


class Findings:
    """Raises Contradiction if no layout fits even what was seen of the position.

    `seen` is the analysis of what was seen, and the only source of proofs. `likely` also takes the
    `assumptions` that fit for granted; it gives the odds, and the cells that are `in_doubt`.
    """

    def __init__(self, position: Position, timeout: float = 2.0) -> None:
        share = check_timeout(timeout) / 4
        self.position = position
        self.assumptions = fitting_assumptions(position, share)
        self._seen = self._likely = Explainer(position, 2 * share if self.assumptions else timeout)
        if self.assumptions:
            self._likely = Explainer(assuming(position, self.assumptions), share)
        self.seen, self.likely = self._seen.analysis, self._likely.analysis
        self.in_doubt = conditional_proofs(
            position, self.assumptions, self.likely, self.seen, share
        )

    @cached_property
    def chances(self) -> NDArray[np.float64]:
        """The likeliest reading's, except that only a proof from what was seen gives 0 or 1."""
        seen, likely = self.seen.probabilities, self.likely.probabilities
        return np.where(np.isin(seen, (0, 1)) | np.isin(likely, (0, 1)), seen, likely)

    @property
    def odds(self) -> OddsView:
        return odds_of(self.chances, self.seen.exact and self.likely.exact)

    @cached_property
    def steps(self) -> list[Step] | None:
        """The proof of `safe`. None if the time ran out."""
        try:
            return self._seen.any_safe_cell()
        except Undecided:
            return None

    @property
    def safe(self) -> Cell | None:
        # A step may prove a cell that an estimate had left open.
        return self.steps[-1].safe[0] if self.steps else min(self.seen.safe, default=None)

    @property
    def likely_safe(self) -> Cell | None:
        """Of the cells that are safe on a condition, the one with the fewest assumptions."""
        cells = [cell for cell, it in self.in_doubt.items() if not it.is_mine]
        return min(cells, key=lambda cell: len(self.in_doubt[cell].assumptions), default=None)

    @cached_property
    def guess(self) -> BestMove | None:
        """The move to make if no cell is proved safe, and there is one left to open."""
        if self.safe:
            return None
        if cell := self.likely_safe:
            return self._unproved(cell, self.condition_of(cell))
        if not (self.likely.safe or is_cleared(self.likely)):
            guess = best_guess(self.likely, FirstClick.ANY)
            if guess.cell not in self.position.doubts.cells:
                return guess
        # The likeliest reading has no move, or only one on a cell that may not be hidden.
        cells = sorted(self.seen.position.hidden - self.seen.mines - self.likely.mines)
        if cell := min(cells, key=lambda it: self.chances[it], default=None):
            return self._unproved(cell, _("No cell that was read for certain is safer."))
        return None

    def _unproved(self, cell: Cell, reason: str) -> BestMove:
        safety = min(1 - float(self.chances[cell]), ALMOST_CERTAIN)
        return BestMove(cell, safety, reason, exact=False)

    @cached_property
    def conditions(self) -> list[tuple[Condition, list[Cell]]]:
        """The cells in doubt, by what they assume: the safe and the simplest first."""
        groups = defaultdict(list)
        for cell, condition in self.in_doubt.items():
            groups[condition].append(cell)
        return sorted(groups.items(), key=lambda it: (it[0].is_mine, len(it[0].assumptions)))

    def condition_of(self, cell: Cell) -> str:
        return conditional_sentence(self.position, [cell], self.in_doubt[cell])

    def why(self, cell: Cell, use_flags: bool) -> CellAnswer:
        cell = check_cell(cell, self.position.rows, self.position.cols)
        if cell in self.in_doubt:
            headline = self.condition_of(cell)
            slide = Slide(headline)
            return CellAnswer(cell, "undecided", float(self.chances[cell]), headline, (), (slide,))
        return answer_about(self.explainer_for(cell), cell, use_flags=use_flags)

    def explainer_for(self, cell: Cell) -> Explainer:
        """A cell that nothing proves is explained by the reading that gave its chance."""
        is_unproved = cell in self.seen.position.hidden and 0 < self.chances[cell] < 1
        return self._likely if is_unproved and self.likely.exact else self._seen


def fits_as_piece(position: Position) -> bool:
    """Whether a position that no layout fits would be fine with every edge cut."""
    try:
        return position.cut != ALL_EDGES and analyze(position.as_piece(), timeout=0.5).exact
    except Contradiction:
        return False
