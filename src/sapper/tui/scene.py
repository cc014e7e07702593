"""What a board widget is asked to draw."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from sapper.rules.grid import FLAG, HIDDEN, Cell, cells_where
from sapper.rules.position import Position

if TYPE_CHECKING:
    from sapper.solver.analysis import Analysis


class Highlight(Enum):
    CLUE = auto()
    AREA = auto()
    SAFE = auto()
    MINE = auto()
    GUESS = auto()
    WRONG_FLAG = auto()


class Chance(NamedTuple):
    """A cell's chance of a mine. 0 and 100 stand for proofs alone."""

    percent: int
    is_written: bool = True


Overlay = Highlight | Chance


@dataclass(frozen=True)
class Scene:
    """Rows of symbols, as in `str(game)` or `Ending.picture`, and what is drawn over them."""

    rows: list[str]
    overlays: Mapping[Cell, Overlay] = field(default_factory=dict)


def highlights(
    clues: Iterable[Cell] = (),
    safe: Iterable[Cell] = (),
    mines: Iterable[Cell] = (),
    area: Iterable[Cell] = (),
) -> dict[Cell, Overlay]:
    kinds = (Highlight.AREA, Highlight.CLUE, Highlight.SAFE, Highlight.MINE)
    groups = zip(kinds, (area, clues, safe, mines), strict=True)
    return {cell: kind for kind, cells in groups for cell in cells}


def chances(position: Position, analysis: "Analysis") -> dict[Cell, Chance]:
    """The odds on every hidden cell. Away from the clues all are alike, so none is written."""
    cells = position._cells
    is_open = np.pad(cells < HIDDEN, 1)
    is_near = np.lib.stride_tricks.sliding_window_view(is_open, (3, 3)).any(axis=(2, 3))
    percents = np.clip(np.rint(analysis.probabilities * 100), 1, 99).astype(int)
    is_hidden = cells >= HIDDEN
    is_written = is_near & (cells != FLAG)
    found = map(Chance, percents[is_hidden].tolist(), is_written[is_hidden].tolist())
    return (
        dict(zip(cells_where(is_hidden), found, strict=True))
        | dict.fromkeys(analysis.safe, Chance(0))
        | dict.fromkeys(analysis.mines, Chance(100))
    )
