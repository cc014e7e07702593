"""How chances and chains of steps are put to a player, the same on every screen."""

from collections.abc import Sequence
from itertools import takewhile

from sapper.solver.steps import Step, Technique

_PLAIN_MINES = "Where a number touches only as many hidden cells as it shows, those are mines"
_MOST_PLAIN_STEPS = 4
_BY_DIFFICULTY = list(Technique)


def percent(chance: float) -> str:
    """The chance of something that is not proved either way, so never 0% or 100%."""
    if chance < 0.001:
        return "under 0.1%"
    if chance > 0.999:
        return "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def share(value: float | None) -> str:
    """A figure of a review's summary, which unlike a guess's safety can be all or nothing."""
    return "-" if value is None else f"{value:.0%}" if value in (0, 1) else percent(value)


def hardest_step(steps: Sequence[Step]) -> Step:
    """The first of the steps that use the hardest technique."""
    return max(steps, key=lambda step: _BY_DIFFICULTY.index(step.technique))


def worth_reading(steps: Sequence[Step]) -> Sequence[Step]:
    """The steps, less an opening run of plain mines that is too long to read.

    A count at the end of a game leans on every mine on the board.
    """
    plain = list(takewhile(lambda it: it.technique is Technique.SINGLE and it.mines, steps[:-1]))
    return steps[len(plain) :] if len(plain) > _MOST_PLAIN_STEPS else steps


def retell(steps: Sequence[Step]) -> list[str]:
    """The text of each step, with such a run summed up in one sentence."""
    texts = [step.text for step in worth_reading(steps)]
    if skipped := steps[: len(steps) - len(texts)]:
        mines = sum(len(step.mines) for step in skipped)
        summary = f"{_PLAIN_MINES}: that finds {mines:,} of them."
        return [summary, *texts]
    return texts
