"""One step of an explanation."""

from dataclasses import dataclass, fields
from enum import StrEnum

from sapper.rules.grid import Cell


class Technique(StrEnum):
    """The kinds of reasoning, from the easiest to the hardest."""

    SINGLE = "single"
    PAIR = "pair"
    GROUP = "group"
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Step:
    """`clues`, with the cells that earlier steps proved, prove `safe` and `mines`.

    A `count` step also uses the total of mines. Cells are in reading order.
    """

    technique: Technique
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    text: str


def step_record(step: Step) -> dict[str, object]:
    """A step as data for JSON. `asdict` would copy each of what may be a million cells."""
    return {field.name: getattr(step, field.name) for field in fields(step)}
