"""What the coach shows on a screen, one slide at a time, and the same as running text."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, Prose, parts_of
from sapper.solver.diagrams import CELL_LETTERS, Diagram
from sapper.solver.steps import Step, Technique, diagrams_of

_PLAIN_MINES = "Where a number touches only as many hidden cells as it shows, those are mines"
_MOST_PLAIN_STEPS = 4
_TITLES = {
    Technique.SINGLE: "One number",
    Technique.PAIR: "Two numbers",
    Technique.GROUP: "Several numbers",
    Technique.COUNT: "The mine count",
}


class Slide(NamedTuple):
    """`text` says with coordinates what the diagram shows; the slides of one step share it."""

    title: str
    diagram: Diagram
    text: str
    pattern: str | None = None


def slides_of(steps: Sequence[Step]) -> tuple[Slide, ...]:
    """A chain, with an opening run of plain mines on one slide if it is too long to read."""
    slides = []
    if skipped := _long_plain_run(steps):
        mines = tuple(sorted(mine for step in skipped for mine in step.mines))
        slides.append(
            Slide("Plain mines", Diagram(_summary(skipped), mines=mines), _summary(skipped))
        )
    for step in steps[len(skipped) :]:
        diagrams = diagrams_of(step)
        for diagram in diagrams:
            # A pattern gets its name only after its known mines have been subtracted.
            pattern = step.pattern if diagram is diagrams[-1] else None
            title = f"{pattern} pattern" if pattern else _TITLES[step.technique]
            is_supposed = diagram.supposed_mines or diagram.supposed_safe
            slides.append(Slide("What if?" if is_supposed else title, diagram, step.text, pattern))
    return tuple(slides)


def retell(steps: Sequence[Step]) -> list[str]:
    """The text of each step, with such a run summed up in one sentence."""
    skipped = _long_plain_run(steps)
    return [_summary(skipped)] * bool(skipped) + [step.text for step in steps[len(skipped) :]]


def worth_reading(steps: Sequence[Step]) -> Sequence[Step]:
    """The steps, less such a run."""
    return steps[len(_long_plain_run(steps)) :]


def opening_mines(steps: Sequence[Step]) -> Sequence[Step]:
    """The steps with which a chain begins that find mines from one clue."""
    return list(takewhile(lambda it: it.technique is Technique.SINGLE and it.mines, steps[:-1]))


def lettered(text: str, after: Diagram | None = None) -> Diagram:
    """A diagram in which the cells that a text names by coordinates are x, y and so on.

    It leaves out the letters of the diagram that it comes `after`.
    """
    parts = parts_of(text)
    cells = dict.fromkeys(part.cells[0] for part in parts if isinstance(part, Mention))
    letters: dict[Cell, str] = dict(
        zip(cells, CELL_LETTERS[len(after.letters) if after else 0 :], strict=False)
    )
    caption = (
        Mention(letters[part.cells[0]], part.cells, "letter")
        if isinstance(part, Mention) and part.cells[0] in letters
        else part
        for part in parts
    )
    return Diagram(Prose(*caption), letters=tuple(letters.items()))


def _long_plain_run(steps: Sequence[Step]) -> Sequence[Step]:
    """A count at the end of a game leans on every mine on the board."""
    plain = opening_mines(steps)
    return plain if len(plain) > _MOST_PLAIN_STEPS else ()


def _summary(steps: Sequence[Step]) -> str:
    return f"{_PLAIN_MINES}: that finds {sum(len(step.mines) for step in steps):,} of them."
