"""From an array of pixels to a position, with all that is uncertain about it."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument, ParseError
from sapper.rules import grid
from sapper.rules.checks import check_size
from sapper.rules.edges import ALL_EDGES
from sapper.rules.grid import HIDDEN, Cell
from sapper.rules.position import Position, with_usual_mine_count
from sapper.rules.prose import listing
from sapper.rules.words import amount
from sapper.vision.checking import as_position, check, contradiction_in
from sapper.vision.doubts import doubt_notice
from sapper.vision.frame import tiles_and_cut
from sapper.vision.grouping import Groups
from sapper.vision.labelling import Labeller
from sapper.vision.limits import MAX_CELLS, check_picture_size
from sapper.vision.locating import Lines, find_board
from sapper.vision.plausibility import SYMBOLS
from sapper.vision.tiles import Mask, Pixels

NoticeKind: TypeAlias = Literal["clash", "cut", "mines", "lost"]

_LEAST_HAND_PITCH = 4
_LEAST_NEW_BOARD = 25
_NO_BOARD = (
    "no Minesweeper board was found in the picture: it must show at least 3x3 cells, upright, "
    "and each 12 pixels wide or more"
)


class HandGrid(NamedTuple):
    """A grid that someone has placed: the box around its cells in pixels, and their number."""

    left: float
    top: float
    right: float
    bottom: float
    rows: int
    cols: int


@dataclass(frozen=True)
class PictureReading:
    symbols: tuple[str, ...]
    """A string a row: `0` to `8`, `.`, `F`, or `*` for a mine that is shown."""
    position: Position
    """With the cut edges and any assumed mine count. A shown mine is a hidden cell in it."""
    ys: tuple[float, ...]
    """The grid's lines, in pixels from the picture's top; there is one more than there are rows."""
    xs: tuple[float, ...]
    doubtful: tuple[Cell, ...]
    groups: tuple[tuple[int, ...], ...]
    """By row and column, a number that cells share if they look alike."""
    remarks: dict[NoticeKind, str]
    """What was assumed, or is amiss, apart from the doubtful cells."""

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(self.remarks.values())

    def notices_with_doubts(self, settled: Collection[str] = ()) -> list[str]:
        """For where no cell can be marked. `settled` are the topics that the user has decided."""
        notices = [text for topic, text in self.remarks.items() if topic not in settled]
        return [*notices, doubt_notice(self.doubtful)] if self.doubtful else notices

    @property
    def shown_mines(self) -> list[Cell]:
        return grid.cells_where(np.array([list(row) for row in self.symbols]) == "*")


def read_picture(pixels: Pixels, hand_grid: HandGrid | None = None) -> PictureReading:
    """Read rows of RGB pixels. Raises ParseError if it finds no board."""
    if pixels.dtype != np.uint8 or pixels.ndim != 3 or pixels.shape[2] != 3 or not pixels.size:
        raise InvalidArgument("a picture must be an array of bytes by row, column and RGB")
    check_picture_size(pixels.shape[1], pixels.shape[0])
    lines = find_board(pixels) if hand_grid is None else _lines_of(hand_grid, pixels)
    if lines is None:
        raise ParseError(_NO_BOARD)
    tiles, cut = tiles_and_cut(pixels, lines)
    groups = Groups(tiles)
    labels, is_doubtful, fits = check(Labeller(groups, cut))
    board = labels[groups.of_cell]
    if hand_grid is None and not _is_like_a_game(board, is_doubtful, fits):
        raise ParseError(_NO_BOARD)
    symbols = tuple("".join(SYMBOLS[label] for label in row) for row in board)
    position, remarks = _settled(as_position(board, cut), fits)
    if shown := "".join(symbols).count("*"):
        remarks["lost"] = (
            f"the game is over: it shows {amount(shown, 'mine')}, taken here as hidden"
        )
    return PictureReading(
        symbols,
        position,
        tuple(lines.ys.round(2).tolist()),
        tuple(lines.xs.round(2).tolist()),
        tuple(grid.cells_where(is_doubtful)),
        tuple(map(tuple, groups.look_alikes(labels)[groups.of_cell].tolist())),
        remarks,
    )


def _is_like_a_game(board: NDArray[np.int8], is_doubtful: Mask, fits: bool) -> bool:
    """Keypads, calendars and Sudokus are grids too."""
    is_clue = (board > 0) & (board < HIDDEN)
    if not is_clue.any():
        return board.size >= _LEAST_NEW_BOARD and bool((board == HIDDEN).mean() > 0.7)
    if fits and not is_doubtful.any():
        return True
    # The clues of a game are small, and a few misread cells spoil only those near them.
    return bool(board[is_clue].mean() < 4 and (fits or is_doubtful.mean() < 0.5))


def _lines_of(placed: HandGrid, pixels: Pixels) -> Lines:
    rows, cols = check_size(placed.rows, placed.cols, MAX_CELLS, "the picture reader")
    lines = []
    for start, end, count, length in (
        (placed.top, placed.bottom, rows, pixels.shape[0]),
        (placed.left, placed.right, cols, pixels.shape[1]),
    ):
        pitch = (end - start) / count
        if not math.isfinite(pitch) or pitch < _LEAST_HAND_PITCH:
            raise InvalidArgument(f"the grid's cells must be at least {_LEAST_HAND_PITCH} pixels")
        if start < -pitch / 2 or end > length + pitch / 2:
            raise InvalidArgument("the grid reaches outside the picture")
        lines.append(np.linspace(start, end, count + 1))
    return Lines(*lines)


def _settled(position: Position, fits: bool) -> tuple[Position, dict[NoticeKind, str]]:
    """The position with its cut edges or its mine count, and what there is to say of those."""
    remarks: dict[NoticeKind, str] = {}
    if not fits:
        remarks["clash"] = "the clues as read do not fit together, so some cell is misread"
    elif contradiction_in(position):
        remarks["cut"] = "the clues need cells beyond the frame, so every edge is taken as cut"
        return position.as_piece(ALL_EDGES), remarks
    if position.cut:
        remarks["cut"] = f"no frame is seen at the {listing(position.cut)}, so the board may go on"
    counted, notice = with_usual_mine_count(position)
    if notice and not (fits and contradiction_in(counted)):
        return counted, remarks | {"mines": notice}
    return position, remarks
