"""A step as a screen shows it: marks on the board, and a few words that point at them."""

from typing import Literal, NamedTuple, TypeAlias

from sapper.rules.grid import Cell
from sapper.rules.prose import shifted_cells, shifted_text

Outline: TypeAlias = Literal["solid", "dashed"]

CLUE_LETTERS = "ABCDEFGHJKLMNPQRSTUVW"  # no I or O, which read as digits
CELL_LETTERS = "xyzuvw"


class LetteredClue(NamedTuple):
    """A clue that is read as `need`: its `number`, less any known mines that are subtracted.

    An outline goes round the `cells` in which those mines lie. `letter` is empty if a diagram has
    too many clues to letter.
    """

    cell: Cell
    letter: str
    number: int
    need: int
    cells: tuple[Cell, ...] = ()
    outline: Outline = "solid"


class Diagram(NamedTuple):
    """One picture of an argument. It proves `safe` and `mines`, and leans on the known cells.

    The supposed cells hold only if a supposition does, and `broken` clues are where that fails.
    `letters` name single hidden cells.
    """

    caption: str
    clues: tuple[LetteredClue, ...] = ()
    letters: tuple[tuple[Cell, str], ...] = ()
    striped: tuple[Cell, ...] = ()
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    known_safe: tuple[Cell, ...] = ()
    known_mines: tuple[Cell, ...] = ()
    supposed_safe: tuple[Cell, ...] = ()
    supposed_mines: tuple[Cell, ...] = ()
    broken: tuple[Cell, ...] = ()


def shifted_diagram(diagram: Diagram, by: Cell) -> Diagram:
    """The same diagram, `by` rows and columns further on."""

    def shift(cell: Cell) -> Cell:
        return cell[0] + by[0], cell[1] + by[1]

    caption, clues, letters, *groups = diagram
    return Diagram(
        shifted_text(caption, by),
        tuple(it._replace(cell=shift(it.cell), cells=shifted_cells(it.cells, by)) for it in clues),
        tuple((shift(cell), letter) for cell, letter in letters),
        *(shifted_cells(cells, by) for cells in groups),
    )
