"""What can be drawn over a cell."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from sapper.present.elements import MarkKind, Marks
from sapper.present.odds import OddsView
from sapper.present.walkthrough import CellNote
from sapper.rules.grid import Cell, cells_where


class Chance(NamedTuple):
    """A cell's chance of a mine. 0 and 100 stand for proofs alone."""

    percent: int
    is_written: bool = True


# A cell is "dimmed" while it plays no part in a slide.
Overlay: TypeAlias = MarkKind | Chance | CellNote | Literal["dimmed"]


def highlights(marks: Marks) -> dict[Cell, Overlay]:
    return {cell: kind for kind in get_args(MarkKind) for cell in marks.get(kind, ())}


def chances(rows: Sequence[str], odds: OddsView) -> dict[Cell, Chance]:
    """The odds on every hidden cell. Away from the clues all are alike, so none is written."""
    symbols = np.array([list(row) for row in rows])
    is_hidden = (symbols == ".") | (symbols == "F")
    is_near = np.lib.stride_tricks.sliding_window_view(np.pad(~is_hidden, 1), (3, 3)).any((2, 3))
    percents = np.array(odds.percents)
    is_written = (is_near & (symbols != "F")) | (percents % 100 == 0)
    found = map(Chance, percents[is_hidden].tolist(), is_written[is_hidden].tolist())
    return dict(zip(cells_where(is_hidden), found, strict=True))
