"""A chain of reasoning, step by step."""

from collections.abc import Sequence
from dataclasses import dataclass

from sapper.coach.slides import retell, worth_reading
from sapper.present.elements import Marks
from sapper.solver.steps import Step


@dataclass(frozen=True)
class StepView:
    text: str
    marks: Marks


def step_views(steps: Sequence[Step]) -> list[StepView]:
    """The steps as they are retold. A sentence that sums several up marks the cells of all."""
    told = worth_reading(steps)
    summed_up = steps[: len(steps) - len(told)]
    groups = [*([summed_up] if summed_up else []), *([step] for step in told)]
    return list(map(StepView, retell(steps), map(marks_of, groups)))


def marks_of(steps: Sequence[Step]) -> Marks:
    return {
        "clues": [cell for step in steps for cell in step.clues],
        "mines": [cell for step in steps for cell in step.mines],
        "safe": [cell for step in steps for cell in step.safe],
    }
