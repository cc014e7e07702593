"""The verdict on one move, from the position before it. The review and the trainer share it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from sapper.bot.judging import is_unavoidable
from sapper.coach.guesses import ALMOST_CERTAIN, weigh_guess
from sapper.errors import Contradiction, InvalidArgument, Undecided
from sapper.i18n import N_, _
from sapper.rules.checks import check_cell, check_type
from sapper.rules.grid import Cell
from sapper.rules.position import Position, hidden_grid
from sapper.rules.prose import say
from sapper.rules.words import cell_name, percent
from sapper.solver.analysis import Analysis, analyze_assuming
from sapper.solver.explanation import Explainer
from sapper.solver.steps import Step

_TIMEOUT = 2.0
_ABOUT_AS_SAFE = 0.95


class Verdict(StrEnum):
    FIRST = "first"
    PROVED = "proved"
    GOOD_GUESS = "good-guess"
    RISKY_GUESS = "risky-guess"
    NEEDLESS_GUESS = "needless-guess"
    BLUNDER = "blunder"

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.RISKY_GUESS, Verdict.NEEDLESS_GUESS, Verdict.BLUNDER)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`safety` is the chance that the move hits no mine.

    `better` is the cell to open instead of a mistake, if one is known. `steps` prove that cell
    safe, or for a blunder, the mine. `exact` is False if any of it rests on an estimate.
    """

    verdict: Verdict
    safety: float
    text: str
    better: Cell | None = None
    steps: tuple[Step, ...] = ()
    exact: bool = True


def judge(position: Position, cell: Cell) -> Judgement:
    """What the review of a classic game says of revealing this hidden cell. Flags are no evidence.

    Raises InvalidArgument if the cell is open or the position has no mine count, and
    Contradiction if no layout fits.
    """
    position = check_type(position, Position, "the position")
    cell = check_cell(cell, position.rows, position.cols)
    is_hidden = hidden_grid(position)
    if not is_hidden[cell]:
        raise InvalidArgument(f"{cell_name(cell)} is already open")
    if position.mine_count is None or position.cut or position.doubts:
        raise InvalidArgument("a move is judged on a whole board, with its mine count and no doubt")
    if is_hidden.all():
        return first_move(1.0)
    return judge_move(Explainer(position, _TIMEOUT), cell, [cell], _TIMEOUT)


def judge_move(
    explainer: Explainer,
    cell: Cell,
    targets: Sequence[Cell],
    timeout: float,
    pays_to_wait: bool = False,
) -> Judgement:
    """A reveal or chord on `cell`, which would uncover the `targets`.

    It `pays_to_wait` with a 50/50 in a mode that makes a forced guess safe, or punishes any other.
    """
    analysis = explainer.analysis
    unproved = [it for it in targets if analysis.probabilities[it] > 0]
    if not unproved:
        return proved_safe()
    safety = _safety(analysis, unproved, timeout)
    if safety == 0:
        return _blunder(explainer, cell, unproved)

    riskiest = max(unproved, key=lambda it: analysis.probabilities[it])
    # A chord pays for the risk that its other cells add.
    discount = safety / max(1 - float(analysis.probabilities[riskiest]), safety)
    is_coin_toss = analysis.exact and math.isclose(safety, 0.5) and math.isclose(discount, 1)
    if is_coin_toss and not pays_to_wait and is_unavoidable(analysis.position, riskiest):
        text: str = _("A 50/50 that nothing could ever resolve: it had to be taken some time.")
        return Judgement(Verdict.GOOD_GUESS, safety, text)
    better, steps = easiest_safe_cell(explainer, near=cell)
    if better:
        message = N_("A guess, {safety} safe, while {cell} had to be safe.")
        text = say(message, safety=percent(safety), cell=better)
        return Judgement(Verdict.NEEDLESS_GUESS, safety, text, better, steps, analysis.exact)
    is_good, best = weigh_guess(analysis, riskiest, safety, discount)
    if is_good:
        text = _(
            "No cell was sure to be safe. "
            "This guess, {safety} safe, was about as good as the best.",
            safety=percent(safety),
        )
        return Judgement(Verdict.GOOD_GUESS, safety, text, exact=best.exact)
    if safety < _ABOUT_AS_SAFE * best.safety:
        message = N_(
            "No cell was sure to be safe. This guess was {safety} safe, but {best} was "
            "{best_safety} safe."
        )
    else:
        message = N_(
            "No cell was sure to be safe. This guess was {safety} safe, but {best}, {best_safety} "
            "safe, was much likelier to help with the rest of the board."
        )
    text = say(message, safety=percent(safety), best=best.cell, best_safety=percent(best.safety))
    return Judgement(Verdict.RISKY_GUESS, safety, text, best.cell, exact=best.exact)


def first_move(safety: float) -> Judgement:
    message = N_("The first move.") if safety == 1 else N_("The first move, {safety} safe.")
    return Judgement(Verdict.FIRST, safety, _(message, safety=percent(safety)))


def proved_safe() -> Judgement:
    return Judgement(Verdict.PROVED, 1.0, _("This one had to be safe."))


def easiest_safe_cell(
    explainer: Explainer, near: Cell, among: Sequence[Cell] = ()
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


def provably_wrong_flag(analysis: Analysis, clue: Cell) -> Cell | None:
    return min(analysis.wrong_flags & analysis.position.neighbors(clue), default=None)


def _blunder(explainer: Explainer, cell: Cell, targets: Sequence[Cell]) -> Judgement:
    """A chord can be sure to hit a mine though none of its cells is: then a flag is safe."""
    analysis = explainer.analysis
    goals = [it for it in targets if it in analysis.mines]
    text = _("The numbers showed that these cells could not all be safe.")
    if goals:
        text = say("This one could be worked out: {cell} had to be a mine.", cell=goals[0])
    judged = Judgement(Verdict.BLUNDER, 0.0, text, _nearest(analysis.safe, cell))
    if not goals and (wrong_flag := provably_wrong_flag(analysis, cell)):
        goals = [wrong_flag]
    try:
        return replace(judged, steps=tuple(explainer.one_of(goals, _right_flags(analysis))))
    except Undecided:
        return judged


def _safety(analysis: Analysis, cells: Sequence[Cell], timeout: float) -> float:
    """The chance that all these cells, none of them proved safe, are safe together."""
    safeties = [1 - float(analysis.probabilities[cell]) for cell in cells]
    safety = math.prod(safeties)
    if len(cells) > 1 and safety > 0:
        try:
            spared = analyze_assuming(analysis.position, cells, timeout=timeout)
        except Contradiction:
            return 0.0
        if analysis.exact and spared.exact:
            safety = 10 ** (spared.log10_layouts - analysis.log10_layouts)
    return min(safety, *safeties, ALMOST_CERTAIN)


def _right_flags(analysis: Analysis) -> frozenset[Cell]:
    """The player needs no proof of a proved mine that they have flagged."""
    return analysis.position.flags & analysis.mines


def _nearest(cells: Iterable[Cell], to: Cell) -> Cell | None:
    return min(cells, key=lambda cell: (math.dist(cell, to), cell), default=None)
