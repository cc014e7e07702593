"""Questions about a game in progress. Play goes on while the solver works on them."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from sapper.play.adviser import Adviser
from sapper.play.controller import Controller
from sapper.present.hint import AdviceView, next_hint_view, why_in_game
from sapper.present.odds import OddsView, odds_in_game
from sapper.web.api.jobs import Job
from sapper.web.api.tabs import Tab

Answer = TypeVar("Answer")


def hint(tab: Tab, stage: int = 1) -> Job[AdviceView | None] | None:
    """The next stage, and at least this one: the page sends quick presses as one message."""

    def show(controller: Controller) -> AdviceView | None:
        controller.hint_stage = max(controller.hint_stage, stage - 1)
        return next_hint_view(controller)

    return _consult(tab, Adviser.hint, show)


def why(tab: Tab, cell: tuple[int, int]) -> Job[AdviceView | None] | None:
    return _consult(tab, partial(Adviser.why, cell=cell), partial(why_in_game, cell=cell))


def odds(tab: Tab) -> Job[OddsView | None] | None:
    return _consult(tab, Adviser.odds, odds_in_game)


def bot(tab: Tab) -> Job[bool | None] | None:
    """The bot only makes up its mind here. Its move takes its turn among the player's clicks."""
    return _consult(tab, Adviser.bot_step, lambda _controller: True)


def _consult(
    tab: Tab, question: Callable[[Adviser], object], show: Callable[[Controller], Answer]
) -> Job[Answer | None] | None:
    """The answer is None if the position is not open to advice, or has changed meanwhile."""
    controller = tab.controller
    if controller.is_over or controller.paused:
        return None
    adviser = controller.adviser

    def answer(prepared: Adviser) -> Answer | None:
        adviser.learn_from(prepared)
        return show(controller) if controller.adviser is adviser else None

    return Job("coach", partial(_prepare, adviser, question), answer)


def _prepare(adviser: Adviser, question: Callable[[Adviser], object]) -> Adviser:
    question(adviser)
    return adviser
