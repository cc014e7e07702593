"""One picture of a step: what to draw on the board, and a caption that points at it.

A caption is written once, with a `Mention` wherever it names cells. A screen draws each mention as
a letter or a symbol (`present/walkthrough.py`), and `spelled_out` writes it with coordinates.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from sapper.rules.grid import Cell
from sapper.rules.prose import (
    Mention,
    Naming,
    Part,
    Prose,
    capitalized,
    cell_list,
    listing,
    parts_of,
    say,
)

Outline: TypeAlias = Literal["solid", "dashed"]

_MOST_NUMBERS_SPELLED = 3
_SENTENCE_ENDS = (". ", "? ", "! ")


class SlideClue(NamedTuple):
    """A clue that is read as `need`: its `number`, less any known mines that are subtracted.

    An outline goes round the `cells` in which those mines lie.
    """

    cell: Cell
    number: int
    need: int
    cells: tuple[Cell, ...] = ()
    outline: Outline = "solid"


class Slide(NamedTuple):
    """It proves `safe` and `mines`, and relies on the known cells.

    The supposed cells hold only if a supposition does, and `broken` clues are where that fails.
    `letters` are for cells that the caption may not name. `pattern` is as for a step.
    """

    caption: str
    title: str = ""
    pattern: str | None = None
    clues: tuple[SlideClue, ...] = ()
    letters: tuple[tuple[Cell, str], ...] = ()
    striped: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    known_safe: tuple[Cell, ...] = ()
    known_mines: tuple[Cell, ...] = ()
    supposed_safe: tuple[Cell, ...] = ()
    supposed_mines: tuple[Cell, ...] = ()
    broken: tuple[Cell, ...] = ()


def pointer(cells: Iterable[Cell], naming: Naming) -> Mention:
    """A place in a caption for cells that the slide draws in that way: "solid" for any clues."""
    return Mention("", tuple(sorted(cells)), naming)


def spelled_out(slide: Slide) -> Prose:
    """The caption as text that needs no picture."""
    numbers = {clue.cell: clue.number for clue in slide.clues}
    parts: list[Part] = []
    for part in parts_of(slide.caption):
        if isinstance(part, str):
            parts.append(part)
        elif part.naming == "solid":
            begins = not parts or (
                isinstance(parts[-1], str) and parts[-1].endswith(_SENTENCE_ENDS)
            )
            names = clue_list(part.cells, numbers)
            parts.append(capitalized(names) if begins else names)
        else:
            parts.append(cell_list(part.cells))
    return Prose(*parts)


def clue_list(clues: Collection[Cell], numbers: Mapping[Cell, int]) -> Prose:
    if len(clues) > _MOST_NUMBERS_SPELLED:
        return say("the numbers at {cells}", cells=cell_list(clues))
    return listing(say("the {number} at {cell}", number=numbers[it], cell=it) for it in clues)
