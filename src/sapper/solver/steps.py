"""One step of an explanation."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass
from enum import StrEnum

from sapper.rules.grid import Cell
from sapper.rules.prose import shifted_cells, shifted_text
from sapper.solver.diagrams import Diagram, shifted_diagram


class Technique(StrEnum):
    """The kinds of reasoning, from the easiest to the hardest."""

    SINGLE = "single"
    PAIR = "pair"
    GROUP = "group"
    COUNT = "count"


@dataclass(frozen=True)
class Step:
    """`clues`, with the cells that earlier steps proved, prove `safe` and `mines`.

    A `count` step also uses the total of mines. Cells are in reading order. `pattern` is "1-1",
    "1-2", "1-2-1" or "1-2-2-1" if the clues, less their known mines, are part of one.
    """

    technique: Technique
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    text: str
    pattern: str | None = None
    _diagrams: InitVar[tuple[Diagram, ...]] = ()  # not a field, which `asdict` would show

    def __post_init__(self, _diagrams: tuple[Diagram, ...]) -> None:
        vars(self)["_diagrams"] = _diagrams


def diagrams_of(step: Step) -> tuple[Diagram, ...]:
    """The step for a screen. Most have one diagram; a subtraction or a supposition takes more."""
    diagrams: tuple[Diagram, ...] = vars(step)["_diagrams"]
    return diagrams


def is_reduced(step: Step) -> bool:
    """Whether the step has a pattern that appears only once known mines are subtracted."""
    clues = (clue for diagram in diagrams_of(step) for clue in diagram.clues)
    return step.pattern is not None and any(clue.need != clue.number for clue in clues)


def hardest_step(steps: Sequence[Step]) -> Step:
    """The first of the steps that use the hardest technique."""
    return max(steps, key=lambda step: list(Technique).index(step.technique))


def shifted_step(step: Step, by: Cell) -> Step:
    """The same step, `by` rows and columns further on."""
    clues, safe, mines = (shifted_cells(it, by) for it in (step.clues, step.safe, step.mines))
    diagrams = tuple(shifted_diagram(diagram, by) for diagram in diagrams_of(step))
    text = shifted_text(step.text, by)
    return Step(step.technique, clues, safe, mines, text, step.pattern, diagrams)


def step_record(step: Step) -> dict[str, object]:
    """A step as data for JSON. `asdict` would copy each of what may be a million cells."""
    names = ("technique", "clues", "safe", "mines", "text", "pattern")
    return {name: getattr(step, name) for name in names}
