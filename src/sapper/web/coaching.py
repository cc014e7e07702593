"""Answers a question about a game in progress, while play goes on."""

from collections.abc import Callable

from sapper.play.adviser import Adviser
from sapper.play.controller import HINT_STAGES, Controller
from sapper.web.analysis_view import odds_view, steps_view
from sapper.web.game_view import stamp_of
from sapper.web.messages import Json
from sapper.web.tables import Table
from sapper.web.thinking import Thinkers


async def advise(table: Table, about: str, thinkers: Thinkers) -> Json | None:
    """None if the position changed while the solver was at work, or is not open to advice."""
    think, tell = _TOPICS[about]
    adviser = await table.run(lambda it: None if it.is_over or it.paused else it.adviser)
    if adviser is None:
        return None
    await thinkers.run(lambda: think(adviser))

    def answer(controller: Controller) -> Json | None:
        told = tell(controller) if controller.adviser is adviser else None
        return None if told is None else told | {"stamp": stamp_of(controller)}

    return await table.run(answer)


def _hint(controller: Controller) -> Json | None:
    stage = controller.next_hint()
    if stage is None:
        return None
    hint = controller.adviser.hint()
    is_last = controller.hint_stage == HINT_STAGES
    is_guess = is_last and hint.cell is not None and hint.safety != 1.0
    steps = steps_view(hint.steps) if is_last else []
    return {
        "stage": controller.hint_stage,
        "stages": HINT_STAGES,
        # The page lists the steps one by one, and then says what to do.
        "text": stage.text.removeprefix(" ".join(step["text"] for step in steps)).strip(),
        "marks": {
            "clues": stage.clues,
            "safe": stage.safe,
            "mines": stage.mines,
            "area": stage.area,
            "guess": [hint.cell] if is_guess else [],
        },
        "steps": steps,
    }


def _odds(controller: Controller) -> Json | None:
    analysis = controller.odds()
    return odds_view(analysis) if analysis else None


_TOPICS: dict[str, tuple[Callable[[Adviser], object], Callable[[Controller], Json | None]]] = {
    "hint": (Adviser.hint, _hint),
    "odds": (Adviser.odds, _odds),
    # The bot only makes up its mind here. Its move takes its turn among the player's clicks.
    "bot": (Adviser.bot_step, lambda _: {}),
}
