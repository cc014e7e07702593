"""Follows a replay, and comments on each move by the rules of its mode, in the time that is left.

The layout is consulted only for hindsight: whether a move was fatal, and which flag was wrong.
"""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sapper.coach.kernel.easiest_step import EasiestStep
from sapper.coach.reviewing.judge import (
    Judgement,
    Verdict,
    easiest_safe_cell,
    first_move,
    judge_move,
    provably_wrong_flag,
    proved_safe,
)
from sapper.game.modes import Mode, mode_label
from sapper.game.moves import Move, MoveKind
from sapper.game.replay import Replay, details_of, field_at_start, mode_name
from sapper.i18n import N_, _
from sapper.rules import grid
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import FLAG, Cell
from sapper.rules.layout import has_mine
from sapper.rules.prose import joined, say
from sapper.solver.analysis import Analysis
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step, Technique, hardest_step
from sapper.solver.themes import RANKS, Theme, theme_of

# Shares of the time-out: for any one position, and for all but the fatal move and the pauses.
_POSITION_SHARE = 0.1
_ROUTINE_SHARE = 0.6
# Advice for a pause keeps within this many cells of the next move, if it can.
_NEAR = 2.9
_LEAST_CHANCE = 0.001
_THEMES = tuple(Theme)
_PROVED_BY = {
    Technique.SINGLE: N_("One number at a time was enough."),
    Technique.PAIR: N_("It took two numbers together."),
    Technique.GROUP: N_("It took three or more numbers together."),
    Technique.COUNT: N_("It took the count of mines left."),
}


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """A reveal or chord, judged from the position before it.

    `index` is its place in `replay.moves`, and `safety` the chance that it hit no mine. `better`
    is the cell to open instead of a mistake, if one is known. `steps` prove that cell safe, or
    for a blunder, the mine. `exact` is False if the verdict or the safety rests on an estimate.

    `think_seconds` is the time since the reveal or chord before, so it includes the flags set
    meanwhile. `theme` is the easiest kind of step that proves the move safe, or a blunder's mine.
    """

    index: int
    kind: MoveKind
    cell: Cell
    seconds: float
    safety: float
    verdict: Verdict
    text: str
    exact: bool = True
    fatal: bool = False
    better: Cell | None = None
    steps: tuple[Step, ...] = ()
    wrong_flag: Cell | None = None
    think_seconds: float = 0.0
    theme: Theme | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    """A wait of `seconds` before `replay.moves[index]`, and a `safe` cell that `steps` prove."""

    index: int
    seconds: float
    text: str
    safe: Cell | None = None
    steps: tuple[Step, ...] = ()


def with_consequences(text: str, verdict: Verdict, fatal: bool, wrong_flag: Cell | None) -> str:
    if wrong_flag:
        return joined([text, say("The chord relied on a wrong flag at {flag}.", flag=wrong_flag)])
    return joined([text, _("It was a mine.")]) if fatal and verdict is not Verdict.BLUNDER else text


class Commentator:
    """Ask about a move first, and then `play` it."""

    def __init__(self, replay: Replay, timeout: float) -> None:
        variant = details_of(replay).variant
        self.field = field_at_start(replay)
        self._layout = replay.layout
        self._mode_name = mode_label(mode_name(replay))
        self._is_fair = replay.mode is Mode.FAIR
        self._is_strict = variant is not None and variant.is_strict
        self._saves_every_guess = variant is not None and variant.saves_every_guess
        self._first_is_safe = replay.first_click is not FirstClick.ANY or self._is_fair
        self._easiest = EasiestStep(self.field.view)
        # A proof holds for ever, so a cell that the solver has proved safe needs no second look.
        self._is_proved = np.zeros((self._layout.rows, self._layout.cols), np.bool_)
        self._allowance = timeout * _POSITION_SHARE
        self._deadline = time.monotonic() + timeout * _ROUTINE_SHARE
        self._proved = proved_safe()

    def play(self, kind: MoveKind, targets: Sequence[Cell]) -> None:
        before = self.field.open_count
        self.field.apply_to(kind, targets)
        self._easiest.learn(self.field.opened_since(before))

    def move(self, index: int, move: Move, targets: Sequence[Cell], waited: float) -> ReviewedMove:
        fatal, wrong_flag = False, None
        nearby = {cell: self._easiest.nearby(self._spot(cell)) for cell in targets}
        unproved = [
            cell for cell, it in nearby.items() if (it[1] if it else not self._is_proved[cell])
        ]
        if not unproved:
            judged, text = self._proved, self._proved.text
        else:
            fatal = any(has_mine(self._layout, cell) for cell in targets)
            judged, wrong_flag = self._judge(move, unproved, fatal)
            text = with_consequences(judged.text, judged.verdict, fatal, wrong_flag)
            if self._saves_every_guess and fatal and judged.safety and judged.exact:
                fault = _("By the rules of its mode, the program should have made this guess safe.")
                text = joined([text, fault])
            text = text if judged.exact else joined([text, _("This is an estimate.")])
        return ReviewedMove(
            *(index, move.kind, move.cell, move.seconds, judged.safety, judged.verdict, text),
            *(judged.exact, fatal, judged.better, judged.steps, wrong_flag),
            think_seconds=waited,
            theme=self._theme(judged, nearby),
        )

    def pause(self, index: int, move: Move, seconds: float) -> Pause:
        explainer = self._explainer()
        distances = {cell: math.dist(cell, move.cell) for cell in explainer.analysis.safe}
        nearest = min(distances.values(), default=0)
        close = [cell for cell, far in distances.items() if far <= max(nearest, _NEAR)]
        safe, steps = easiest_safe_cell(explainer, move.cell, close)
        if safe:
            sentences = [
                _("Nothing close to the next move was certain.") if nearest > _NEAR else "",
                say("{cell} had to be safe.", cell=safe),
                _("It was under a flag.") if self.field.shown(safe) == FLAG else "",
                _(_PROVED_BY[hardest_step(steps).technique]) if steps else "",
            ]
            return Pause(index, seconds, joined(sentences), safe, steps)
        if explainer.analysis.exact:
            return Pause(index, seconds, _("No cell was sure to be safe: a guess was needed."))
        text = _("The position was too tangled to tell whether any cell had to be safe.")
        return Pause(index, seconds, text)

    def _theme(
        self, judged: Judgement, nearby: dict[Cell, tuple[int, bool] | None]
    ) -> Theme | None:
        """A chord takes the hardest of its cells; a blunder, the easiest proof of a mine."""
        if judged.verdict is Verdict.PROVED:
            afar = self._easiest.afar
            return _THEMES[max(it[0] if it else afar(self._spot(at)) for at, it in nearby.items())]
        if judged.verdict is Verdict.BLUNDER:
            by_steps = RANKS[theme_of(judged.steps) if judged.steps else Theme.GROUP]
            return _THEMES[min([by_steps, *(it[0] for it in nearby.values() if it and it[1])])]
        return None if judged.verdict is Verdict.FIRST else Theme.GUESS

    def _judge(
        self, move: Move, targets: Sequence[Cell], fatal: bool
    ) -> tuple[Judgement, Cell | None]:
        """The verdict, and the wrong flag on which a fatal chord relied."""
        if not self.field.open_count:
            promised = self._first_is_safe or move.cell == self._layout.start
            safety = 1.0 if promised and not fatal else 1 - self._layout.level.density
            return first_move(safety), None
        if not fatal and time.monotonic() > self._deadline:
            return self._roughly(targets), None
        explainer, pays_to_wait = self._explainer(), self._is_fair or self._is_strict
        judged = judge_move(explainer, move.cell, targets, self._allowance, pays_to_wait)
        wrong_flag = self._wrong_flag(move, explainer.analysis) if fatal else None
        return self._under_mode(judged, fatal), wrong_flag

    def _under_mode(self, judged: Judgement, fatal: bool) -> Judgement:
        if judged.verdict in (Verdict.PROVED, Verdict.BLUNDER):
            return judged
        is_forced = judged.verdict is not Verdict.NEEDLESS_GUESS
        if not fatal and (self._saves_every_guess or (self._is_fair and is_forced)):
            message = N_("No cell was sure to be safe, and {mode} mode makes such a guess safe.")
            if self._saves_every_guess:
                message = N_("A guess that could not lose: {mode} mode makes every guess safe.")
            text = _(message, mode=self._mode_name)
            return Judgement(Verdict.GOOD_GUESS, 1.0, text, exact=judged.exact)
        if fatal and self._is_strict and judged.better and not is_forced:
            message = N_("A guess while {cell} had to be safe, which always loses in {mode} mode.")
            text = say(message, cell=judged.better, mode=self._mode_name)
            return replace(judged, safety=0.0, text=text)
        return judged

    def _roughly(self, targets: Sequence[Cell]) -> Judgement:
        """Out of time, a move that did no harm gets the benefit of the doubt."""
        level = self._layout.level
        density = level.mine_count / (level.rows * level.cols - self.field.open_count)
        chances = (self._easiest.rough_chance(self._spot(cell)) or density for cell in targets)
        safety = math.prod(1 - min(max(it, _LEAST_CHANCE), 1 - _LEAST_CHANCE) for it in chances)
        text = _(
            "The review ran out of time before this move, which gets the benefit of the doubt."
        )
        judged = Judgement(Verdict.GOOD_GUESS, safety, text, exact=False)
        return self._under_mode(judged, fatal=False) if self._saves_every_guess else judged

    def _explainer(self) -> Explainer:
        explainer = Explainer(self.field.position, self._allowance)
        self._is_proved |= explainer.analysis.probabilities == 0
        return explainer

    def _wrong_flag(self, move: Move, analysis: Analysis) -> Cell | None:
        if move.kind is not MoveKind.CHORD:
            return None
        flags = sorted(analysis.position.flags & analysis.position.neighbors(move.cell))
        wrong = next((flag for flag in flags if not has_mine(self._layout, flag)), None)
        return provably_wrong_flag(analysis, move.cell) or wrong

    def _spot(self, cell: Cell) -> int:
        return grid.spot_of(cell, self._layout.level.cols)
