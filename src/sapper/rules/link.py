"""A position in a link to the analysis board, such as `#analysis=2.01h-0q1u.10.tl.bm`.

Full stops part the version, the rows, the mine count, the cut edges and the guesses. In the rows,
`h` is a hidden cell, `f` a flag and `u` an unknown cell, and `q` comes before a doubtful cell.
Edges and guessed walls go by their initials, and `m` says that the mine count is guessed.
Version 1 has no doubts, and is otherwise the same.
The page writes links, in `js/analysis/address.js`, and sends them here to be read.
"""

import re

from sapper.errors import ParseError
from sapper.i18n import N_, _
from sapper.rules.doubts import Doubts
from sapper.rules.edges import ALL_EDGES, Cut
from sapper.rules.grid import Cell
from sapper.rules.position import Position, with_doubts

_LINK = re.compile(r"\s*<?\S*?#analysis=(\S*?)[>).,]*\s*")
_FORM = re.compile(r"[12]\.([0-8hfuq-]+)(?:\.(\d{0,8})(?:\.([tblr]*)(?:\.([tblrm]*))?)?)?")
_DAMAGED = N_("this link to a position is cut short, or was made by a newer sapper")


def position_at(link: str) -> Position | None:
    """None if the text is no link to the analysis board."""
    if "#analysis=" not in link or not (address := _LINK.fullmatch(link)):
        return None
    if not (found := _FORM.fullmatch(address[1])):
        raise ParseError(_(_DAMAGED))
    board, count, cut, guessed = found.groups("")
    rows = [re.findall("q?[0-8hfu]", row) for row in board.split("-")]
    if any(len(row) != len(rows[0]) for row in rows):
        raise ParseError(_(_DAMAGED))

    def cells_with(letter: str) -> frozenset[Cell]:
        return frozenset(
            (row, col)
            for row, line in enumerate(rows)
            for col, cell in enumerate(line)
            if letter in cell
        )

    text = board.translate(str.maketrans("hu-", "..\n", "q"))
    position = Position.parse(text).as_piece(_edges(cut))
    position = position.with_mine_count(int(count)) if count else position
    doubts = Doubts(_edges(guessed), "m" in guessed, cells_with("q"), cells_with("u"))
    return with_doubts(position, doubts)


def _edges(initials: str) -> Cut:
    return tuple(edge for edge in ALL_EDGES if edge[0] in initials)
