"""Where the mines are."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Never, NoReturn

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument, ParseError
from sapper.i18n import N_, _
from sapper.rules import code, grid
from sapper.rules.checks import check_cell, check_type
from sapper.rules.grid import MINE, Cell, Grid
from sapper.rules.kernel import arrays, zini
from sapper.rules.level import Level
from sapper.rules.matrix import counts_of, mine_mask
from sapper.rules.svg import notebook_svg
from sapper.rules.text import check_mine_count, read_board, write_board
from sapper.rules.words import cell_name

SYMBOLS = ".*S"
ALPHABET = {symbol: number for number, symbol in enumerate(SYMBOLS)}


class Layout:
    """The real board, and perhaps the cell where a game on it starts. Immutable.

    Get one from `Layout.from_mines`, `Layout.parse` or `Game.layout`.
    """

    level: Level
    start: Cell | None
    _truth: Grid

    def __init__(self, *_: Never, **__: Never) -> None:
        raise TypeError("make a Layout with Layout.from_mines or Layout.parse")

    @classmethod
    def from_mines(
        cls, mines: Iterable[Sequence[int]], rows: int, cols: int, start: Cell | None = None
    ) -> "Layout":
        """The layout with mines on these cells. A mine listed twice is one mine."""
        return layout_from_mask(mine_mask(mines, rows, cols), start)

    @classmethod
    def parse(cls, text_or_code: str) -> "Layout":
        """Read layout text or a board code."""
        if code.is_code(check_type(text_or_code, str, "the layout")):
            level, mines, start = code.decode(text_or_code)
            is_mine = np.zeros((level.rows, level.cols), np.uint8)
            is_mine.flat[mines] = 1
            return layout_from_mask(is_mine, None if start is None else divmod(start, level.cols))

        expected = N_("* for a mine, S for the start or . otherwise")
        cells, stated = read_board(text_or_code, ALPHABET, expected)
        layout = layout_from_mask(cells == ALPHABET["*"], only_start(cells == ALPHABET["S"]))
        check_mine_count(layout.mine_count, stated)
        return layout

    @property
    def rows(self) -> int:
        return self.level.rows

    @property
    def cols(self) -> int:
        return self.level.cols

    @property
    def mine_count(self) -> int:
        return self.level.mine_count

    @cached_property
    def mines(self) -> tuple[Cell, ...]:
        """The mined cells, sorted."""
        return tuple(grid.cells_where(mine_grid(self)))

    @cached_property
    def counts(self) -> NDArray[np.int8]:
        """The mines around each cell, and -1 on a mine. Read-only."""
        counts = counts_of(self._truth)
        counts.flags.writeable = False
        return counts

    @property
    def openings(self) -> int:
        """The number of connected areas of zeros."""
        return self._measures[0]

    @property
    def bbbv(self) -> int:
        """3BV: the fewest reveals that clear the board."""
        return self._measures[0] + self._measures[1]

    @cached_property
    def zini(self) -> int:
        """ZiNi: a greedy estimate of the fewest clicks that clear it, with flags and chords."""
        return len(_zini_line(self, human=False))

    @cached_property
    def human_zini(self) -> int:
        """The same for one who reveals the openings first, and opens no cell just to chord it."""
        return len(_zini_line(self, human=True))

    @cached_property
    def code(self) -> str:
        """One word that holds the layout and its start, and opens in every later release."""
        start = None if self.start is None else self.start[0] * self.cols + self.start[1]
        return code.encode(self.level, np.flatnonzero(mine_grid(self)), start)

    def with_start(self, start: Cell | None) -> "Layout":
        """The same mines with another start, or with none."""
        return layout_from_truth(self._truth, start)

    @cached_property
    def _measures(self) -> tuple[int, int, int]:
        return arrays.measure(self._truth, arrays.covered(self.rows, self.cols))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Layout cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Layout cannot be changed")

    def _key(self) -> tuple[object, ...]:
        return self.level, self.start, mine_grid(self).tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return layout_from_truth, (self._truth, self.start)

    def __str__(self) -> str:
        cells = mine_grid(self).astype(np.uint8)
        if self.start:
            cells[self.start] = ALPHABET["S"]
        return f"{self.level}\n{write_board(cells, SYMBOLS)}"

    def __repr__(self) -> str:
        return f"Layout.parse({self.code!r})"

    def _repr_svg_(self) -> str | None:
        return notebook_svg(uncovered_picture(self))


# For the rest of the package. They are functions because every plain member of Layout is public.


def only_start(is_start: NDArray[np.bool_]) -> Cell | None:
    if (count := int(np.count_nonzero(is_start))) > 1:
        raise ParseError(_("a layout has one start (S) at most, but this has {count}", count=count))
    return grid.cells_where(is_start)[0] if count else None


def layout_from_mask(is_mine: NDArray[np.bool_] | Grid, start: Cell | None = None) -> Layout:
    return layout_from_truth(arrays.truth_of(is_mine.view(np.uint8)), start)


def layout_from_truth(truth: Grid, start: Sequence[int] | None = None) -> Layout:
    """The layout of a kernel's grid, which it keeps and freezes."""
    truth.flags.writeable = False
    cells = grid.inside(truth)
    rows, cols = cells.shape
    level = Level(rows, cols, int(np.count_nonzero(cells & MINE)))
    if start is not None:
        start = check_cell(start, rows, cols, "start")
        if cells[start] & MINE:
            raise InvalidArgument(_("the start {cell} is a mine", cell=cell_name(start)))
    layout = object.__new__(Layout)
    vars(layout).update(level=level, start=start, _truth=truth)
    return layout


def truth_grid(layout: Layout) -> Grid:
    """The mines and counts as the kernels take them, with a border. Read-only."""
    return layout._truth


def mine_grid(layout: Layout) -> NDArray[np.bool_]:
    """True on each mine. A new array."""
    return grid.inside(layout._truth) >= MINE


def has_mine(layout: Layout, cell: Cell) -> bool:
    return bool(layout._truth.item(cell[0] + 1, cell[1] + 1) & MINE)


def uncovered_picture(layout: Layout) -> str:
    """Every count, and `*` on the mines."""
    return write_board(np.minimum(grid.inside(layout._truth), 9), "012345678*")


def zini_clicks(layout: Layout, *, human: bool) -> list[tuple[int, Cell]]:
    """The clicks that ZiNi counts: the place of each one's kind in MoveKind, and its cell."""
    line = _zini_line(layout, human).tolist()
    clicks = ((kind, grid.cell_at(spot, layout.rows)) for kind, spot in line)
    return [(kind, (row, col)) for kind, (col, row) in clicks]


def _zini_line(layout: Layout, human: bool) -> NDArray[np.intc]:
    # ZiNi breaks its ties column by column, so the kernel gets the board transposed.
    line: NDArray[np.intc] = zini.line_of(np.ascontiguousarray(truth_grid(layout).T), human)
    return line
