"""What each move does to the board. It knows nothing of clocks, seeds or modes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sapper.game.moves import MoveKind, Status
from sapper.rules import grid
from sapper.rules.grid import FLAG, HIDDEN, MINE, Cell, Grid
from sapper.rules.kernel import arrays
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.position import SYMBOLS, Position
from sapper.rules.text import write_board


def picture_of(position: Position, layout: Layout | None, exploded: Sequence[Cell]) -> str:
    """The position's rows; after a loss, with `*` on unflagged mines and `X` where it ended."""
    cells = position._cells.copy()
    if exploded and layout:
        cells[layout._is_mine & (cells == HIDDEN)] = len(SYMBOLS)
        for cell in exploded:
            cells[cell] = len(SYMBOLS) + 1
    return write_board(cells, SYMBOLS + "*X")


class _Change(NamedTuple):
    """How to take a move back."""

    opened_before: int
    flagged: Cell | None


class Field:
    """The player's board over a layout, which may be missing until the first reveal."""

    def __init__(self, level: Level, layout: Layout | None = None) -> None:
        self.level = level
        self.layout = layout
        self.flag_count = 0
        self.open_count = 0
        self.exploded: tuple[Cell, ...] = ()
        self._view = arrays.covered(level.rows, level.cols)
        # Every open spot in the order of opening: the flood's queue, and the record for undo.
        self._opened = np.empty(level.rows * level.cols, np.intc)
        self._changes: list[_Change] = []
        self._position: Position | None = None

    @property
    def status(self) -> Status:
        if self.exploded:
            return Status.LOST
        if self.open_count == len(self._opened) - self.level.mine_count:
            return Status.WON
        return Status.PLAYING if self.open_count else Status.READY

    @property
    def is_over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def position(self) -> Position:
        if self._position is None:
            self._position = Position(self._view.copy(), self.level.mine_count)
        return self._position

    @property
    def bbbv_solved(self) -> int:
        return arrays.measure(self.layout._truth, self._view)[2] if self.layout else 0

    def targets(self, kind: MoveKind, cell: Cell) -> list[Cell]:
        """The cells that a move would uncover or flag, before any flood. Empty if it is idle."""
        shown = self._cells[cell]
        if self.is_over:
            return []
        if kind is MoveKind.FLAG:
            return [cell] if shown >= HIDDEN else []
        if kind is MoveKind.REVEAL:
            return [cell] if shown == HIDDEN else []
        around = list(grid.neighbors(cell, self.level.rows, self.level.cols))
        if shown != sum(self._cells[neighbor] == FLAG for neighbor in around):
            return []
        return [neighbor for neighbor in around if self._cells[neighbor] == HIDDEN]

    def apply(self, kind: MoveKind, cell: Cell) -> bool:
        """Make a move. False if it changed nothing."""
        targets = self.targets(kind, cell)
        if not targets:
            return False
        self._position = None
        self._changes.append(_Change(self.open_count, cell if kind is MoveKind.FLAG else None))
        if kind is MoveKind.FLAG:
            self._toggle(cell)
        else:
            for target in targets:
                self._uncover(target)
        return True

    def undo(self) -> None:
        """Take back the last move that changed something."""
        opened_before, flagged = self._changes.pop()
        self._position = None
        if flagged:
            self._toggle(flagged)
        self._view.ravel()[self._opened[opened_before : self.open_count]] = HIDDEN
        self.open_count = opened_before
        self.exploded = ()

    def picture(self) -> str:
        return picture_of(self.position, self.layout, self.exploded)

    @property
    def _cells(self) -> Grid:
        # Not stored: a copied or pickled field would no longer share it with the view.
        return grid.inside(self._view)

    def _toggle(self, cell: Cell) -> None:
        had_flag = self._cells[cell] == FLAG
        self._cells[cell] = HIDDEN if had_flag else FLAG
        self.flag_count += -1 if had_flag else 1

    def _uncover(self, cell: Cell) -> None:
        assert self.layout is not None
        truth = self.layout._truth
        if grid.inside(truth)[cell] & MINE:
            self.exploded += (cell,)
        elif self._cells[cell] == HIDDEN:  # unless an earlier cell of the same chord flooded it
            spot = grid.spot_of(cell, self.level.cols)
            self.open_count += arrays.flood(
                truth, self._view, spot, self._opened[self.open_count :]
            )
