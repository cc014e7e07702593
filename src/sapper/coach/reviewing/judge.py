"""The verdict on one move, within the time that is left.

The layout is consulted only for hindsight: whether a move was fatal, and which flag was wrong.
"""

import math
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sapper.bot.judging import is_unavoidable
from sapper.coach.guesses import ALMOST_CERTAIN, weigh_guess
from sapper.coach.reviewing import sentences
from sapper.coach.reviewing.local_proofs import LocalProofs
from sapper.coach.reviewing.results import Pause, ReviewedMove, Verdict
from sapper.errors import Contradiction, Undecided
from sapper.game.field import Field
from sapper.game.modes import Mode
from sapper.game.moves import Move, MoveKind
from sapper.game.replay import Replay, details_of, mode_name
from sapper.rules import grid
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import FLAG, Cell
from sapper.rules.layout import has_mine
from sapper.solver.analysis import Analysis, analyze_assuming
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step

# Shares of the time-out: for any one position, and for all but the fatal move and the pauses.
_POSITION_SHARE = 0.1
_ROUTINE_SHARE = 0.6

# Advice for a pause keeps within this many cells of the next move, if it can.
_NEAR = 2.9


class Judge:
    """Judges the moves of a field, each before it is applied."""

    def __init__(self, field: Field, replay: Replay, timeout: float) -> None:
        variant = details_of(replay).variant
        self._field = field
        self._layout = replay.layout
        self._mode_name = mode_name(replay)
        self._is_fair = replay.mode is Mode.FAIR
        self._is_strict = variant is not None and variant.is_strict
        self._saves_every_guess = variant is not None and variant.saves_every_guess
        self._first_is_safe = replay.first_click is not FirstClick.ANY or self._is_fair
        self._proofs = LocalProofs(field)
        self._allowance = timeout * _POSITION_SHARE
        self._deadline = time.monotonic() + timeout * _ROUTINE_SHARE

    def move(self, index: int, move: Move, targets: Sequence[Cell]) -> ReviewedMove:
        fatal = any(has_mine(self._layout, cell) for cell in targets)
        # Most moves are proved safe. The others replace what does not fit.
        draft = ReviewedMove(
            index, move.kind, move.cell, move.seconds, 1.0, Verdict.PROVED, sentences.PROVED
        )
        if self._field.open_count and self._proofs.are_safe(targets):
            return draft
        draft = replace(draft, fatal=fatal, wrong_flag=self._wrong_flag(move) if fatal else None)
        if not self._field.open_count:
            judged = self._first(draft)
        elif fatal or time.monotonic() < self._deadline:
            judged = self._by_solver(draft, targets)
        else:
            judged = self._roughly(draft, targets)
        text = sentences.with_consequences(judged, judged.text)
        if self._saves_every_guess and fatal and judged.safety and judged.exact:
            text += sentences.NOT_SAVED
        return replace(judged, text=text)

    def pause(self, index: int, move: Move, seconds: float) -> Pause:
        explainer = self._explainer()
        distances = {cell: math.dist(cell, move.cell) for cell in explainer.analysis.safe}
        nearest = min(distances.values(), default=0)
        close = [cell for cell, far in distances.items() if far <= max(nearest, _NEAR)]
        safe, steps = self._safe_cell(explainer, move.cell, close)
        text = sentences.pause_text(safe, nearest <= _NEAR, steps, explainer.analysis)
        return Pause(index, seconds, text, safe, steps)

    def _first(self, draft: ReviewedMove) -> ReviewedMove:
        promised = self._first_is_safe or draft.cell == self._layout.start
        safety = 1.0 if promised and not draft.fatal else 1 - self._layout.level.density
        return replace(draft, verdict=Verdict.FIRST, safety=safety, text=sentences.first(safety))

    def _by_solver(self, draft: ReviewedMove, targets: Sequence[Cell]) -> ReviewedMove:
        explainer = self._explainer()
        analysis = explainer.analysis
        unproved = [cell for cell in targets if analysis.probabilities[cell] > 0]
        if not unproved:
            return draft
        if self._saves_every_guess and not draft.fatal:
            return self._saved(draft)
        safety = self._safety(analysis, unproved)
        if safety == 0:
            return self._blunder(draft, explainer, unproved)

        draft = replace(draft, safety=safety, exact=analysis.exact)
        riskiest = max(unproved, key=lambda cell: analysis.probabilities[cell])
        # A chord pays for the risk that its other cells add.
        discount = safety / max(1 - float(analysis.probabilities[riskiest]), safety)
        is_coin_toss = analysis.exact and math.isclose(safety, 0.5) and math.isclose(discount, 1)
        # In fair mode a 50/50 is free once nothing else is left, so it is never as well taken now.
        pays_to_wait = self._is_fair or self._is_strict
        if is_coin_toss and not pays_to_wait and is_unavoidable(analysis.position, riskiest):
            return replace(draft, verdict=Verdict.GOOD_GUESS, text=sentences.UNAVOIDABLE)
        better, steps = self._safe_cell(explainer, near=draft.cell)
        if better:
            draft = replace(draft, verdict=Verdict.NEEDLESS_GUESS, better=better, steps=steps)
            if self._is_strict and draft.fatal:
                return replace(draft, safety=0.0, text=sentences.punished(better, self._mode_name))
            return replace(draft, text=sentences.needless(safety, better))
        if self._is_fair and not draft.fatal:
            return self._saved(draft)
        return self._forced_guess(draft, analysis, riskiest, discount)

    def _saved(self, draft: ReviewedMove) -> ReviewedMove:
        text = sentences.saved(self._mode_name, forced=not self._saves_every_guess)
        return replace(draft, verdict=Verdict.GOOD_GUESS, safety=1.0, text=text)

    def _blunder(
        self, draft: ReviewedMove, explainer: Explainer, targets: Sequence[Cell]
    ) -> ReviewedMove:
        """A chord can be sure to hit a mine though none of its cells is: then a flag is safe."""
        analysis = explainer.analysis
        goals = [cell for cell in targets if cell in analysis.mines]
        text = sentences.blunder(goals)
        if draft.kind is MoveKind.CHORD:
            proved_wrong = sorted(analysis.safe.intersection(self._flags_around(draft.cell)))
            draft = replace(draft, wrong_flag=next(iter(proved_wrong), draft.wrong_flag))
            goals = goals or proved_wrong[:1]
        try:
            steps = explainer.one_of(goals, _right_flags(analysis)) if goals else []
        except Undecided:
            steps = []
        better = _nearest(analysis.safe, draft.cell)
        return replace(
            draft, verdict=Verdict.BLUNDER, safety=0.0, better=better, steps=tuple(steps), text=text
        )

    def _forced_guess(
        self, draft: ReviewedMove, analysis: Analysis, cell: Cell, discount: float
    ) -> ReviewedMove:
        is_good, best = weigh_guess(analysis, cell, draft.safety, discount)
        draft = replace(draft, exact=best.exact)
        if is_good:
            return replace(draft, verdict=Verdict.GOOD_GUESS, text=sentences.good(draft.safety))
        text = sentences.risky(draft.safety, best.cell, best.safety)
        return replace(draft, verdict=Verdict.RISKY_GUESS, better=best.cell, text=text)

    def _roughly(self, draft: ReviewedMove, targets: Sequence[Cell]) -> ReviewedMove:
        """Out of time, a move that did no harm gets the benefit of the doubt."""
        if self._saves_every_guess:
            return replace(self._saved(draft), exact=False)
        safety = math.prod(1 - self._proofs.rough_chance(cell) for cell in targets)
        return replace(
            draft, verdict=Verdict.GOOD_GUESS, safety=safety, exact=False, text=sentences.UNCHECKED
        )

    def _explainer(self) -> Explainer:
        explainer = Explainer(self._field.position, self._allowance)
        self._proofs.learn(explainer.analysis)
        return explainer

    def _safety(self, analysis: Analysis, cells: Sequence[Cell]) -> float:
        """The chance that all these cells, none of them proved safe, are safe together."""
        safeties = [1 - float(analysis.probabilities[cell]) for cell in cells]
        safety = math.prod(safeties)
        if len(cells) > 1 and safety > 0:
            try:
                spared = analyze_assuming(analysis.position, cells, timeout=self._allowance)
            except Contradiction:
                return 0.0
            if analysis.exact and spared.exact:
                safety = 10 ** (spared.log10_layouts - analysis.log10_layouts)
        return min(safety, *safeties, ALMOST_CERTAIN)

    def _safe_cell(
        self, explainer: Explainer, near: Cell, among: Sequence[Cell] = ()
    ) -> tuple[Cell | None, tuple[Step, ...]]:
        """The cell that is easiest to prove safe, and the proof if there is time for it."""
        analysis = explainer.analysis
        flags = _right_flags(analysis)
        try:
            steps = explainer.one_of(among, flags, near) or explainer.any_safe_cell(flags, near)
        except Undecided:
            steps = []
        proved = steps[-1].safe if steps else analysis.safe
        return _nearest(set(among).intersection(proved) or proved, near), tuple(steps)

    def _wrong_flag(self, move: Move) -> Cell | None:
        flags = self._flags_around(move.cell) if move.kind is MoveKind.CHORD else []
        return next((flag for flag in flags if not has_mine(self._layout, flag)), None)

    def _flags_around(self, cell: Cell) -> list[Cell]:
        around = grid.neighbors(cell, self._layout.rows, self._layout.cols)
        return [near for near in around if self._field.shown(near) == FLAG]


def _right_flags(analysis: Analysis) -> frozenset[Cell]:
    """The player needs no proof of a proved mine that they have flagged."""
    return analysis.position.flags & analysis.mines


def _nearest(cells: Iterable[Cell], to: Cell) -> Cell | None:
    return min(cells, key=lambda cell: (math.dist(cell, to), cell), default=None)
