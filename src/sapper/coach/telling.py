"""Kept until its callers have moved."""

from sapper.coach.slides import retell as retell
from sapper.coach.slides import worth_reading as worth_reading
from sapper.rules.words import percent as percent
from sapper.solver.steps import hardest_step as hardest_step


def share(value: float | None) -> str:
    """A figure of a review's summary, which unlike a guess's safety can be all or nothing."""
    return "-" if value is None else f"{value:.0%}" if value in (0, 1) else percent(value)
