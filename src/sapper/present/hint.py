"""The stage of a hint that the player has reached."""

from dataclasses import dataclass

from sapper.play.controller import HINT_STAGES, Controller
from sapper.present.elements import Marks
from sapper.present.steps import StepView, step_views
from sapper.rules.grid import Cell
from sapper.rules.prose import say


@dataclass(frozen=True)
class HintView:
    """`text` is all of it. A screen that lists the `steps` ends with the `conclusion` instead."""

    title: str
    stage: int
    has_more: bool
    text: str
    steps: list[StepView]
    conclusion: str
    marks: Marks
    cell: Cell | None


def next_hint_view(controller: Controller) -> HintView | None:
    """Take the next stage. None during a pause or after the end."""
    stage = controller.next_hint()
    if stage is None:
        return None
    hint, number = controller.adviser.hint(), controller.hint_stage
    has_more = number < HINT_STAGES
    cell = None if has_more else hint.cell
    steps = [] if has_more else step_views(hint.steps)
    marks: Marks = {
        "area": list(stage.area),
        "clues": list(stage.clues),
        "mines": list(stage.mines),
        "safe": list(stage.safe),
        "guess": [cell] if cell and hint.safety != 1 else [],
    }
    action = "Take the flag off {} and reveal it." if hint.wrong_flag else "Reveal {}."
    conclusion = say(action, cell) if cell and steps else stage.text
    title = f"Hint {number} of {HINT_STAGES}"
    return HintView(title, number, has_more, stage.text, steps, conclusion, marks, cell)
