"""What the page is told of a hint and the odds."""

from sapper.play.controller import HINT_STAGES, Controller
from sapper.web.analysis_view import Json, odds_view, steps_view


def hint_view(controller: Controller) -> Json | None:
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


def odds_of(controller: Controller) -> Json | None:
    analysis = controller.odds()
    return odds_view(analysis) if analysis else None
