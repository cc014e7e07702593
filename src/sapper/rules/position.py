"""What the player sees."""

from collections.abc import Iterable
from typing import Never, Self

from sapper.errors import InvalidArgument
from sapper.rules import grid
from sapper.rules.checks import MAX_CELLS, check_cell, check_integer, check_type, quoted
from sapper.rules.edges import ALL_EDGES, Cut, as_cut, cut_line, split_cut_line
from sapper.rules.grid import FLAG, HIDDEN, Cell, Grid
from sapper.rules.level import Level, standard_level_of
from sapper.rules.svg import notebook_svg
from sapper.rules.text import read_board, write_board

SYMBOLS = "012345678.F"
ALPHABET = {symbol: code for code, symbol in enumerate(SYMBOLS)} | dict.fromkeys("?#H", HIDDEN)


class Position:
    """Clues, hidden cells, flags and the total mine count. Immutable.

    Get one from `Position.parse` or `Game.position`. It holds no reference to a layout.
    """

    __slots__ = ("_cut", "_is_from_play", "_mine_count", "_view")

    _cut: Cut
    _is_from_play: bool
    _mine_count: int | None
    _view: Grid
    __iter__ = None  # or Python would try `position[0]`

    def __init__(self, *_: Never, **__: Never) -> None:
        raise TypeError("make a Position with Position.parse, or take one from a Game")

    @classmethod
    def parse(cls, text: str, mine_count: int | None = None) -> Self:
        """Read position text. A `mine_count` given here overrides one in the text."""
        text, cut, stated = split_cut_line(check_type(text, str, "the board"))
        board = read_board(text, ALPHABET, "0-8 for a clue, . for a hidden cell or F for a flag")
        if mine_count is None:
            mine_count = board.level.mine_count if board.level else stated
        position = cls._from_view(grid.bordered(board.cells), None, cut)
        return position if mine_count is None else position.with_mine_count(mine_count)

    @classmethod
    def _from_view(cls, view: Grid, mine_count: int | None, cut: Cut = ()) -> Self:
        """The position of a kernel's grid, which it keeps and freezes."""
        view.flags.writeable = False
        position = object.__new__(cls)
        position._view, position._mine_count, position._cut = view, mine_count, cut
        position._is_from_play = False
        return position

    @property
    def rows(self) -> int:
        return len(self._view) - 2

    @property
    def cols(self) -> int:
        return int(self._view.shape[1]) - 2

    @property
    def mine_count(self) -> int | None:
        """The mines on the whole board, flagged or not; None if the text did not say."""
        return self._mine_count

    @property
    def cut(self) -> tuple[str, ...]:
        """The edges past which the board goes on; none if this is a whole board."""
        return self._cut

    @property
    def level(self) -> Level:
        """The size and mine count. Raises InvalidArgument on a piece, or with no mine count."""
        if self._cut:
            raise InvalidArgument("the position is a piece of a board, and this takes a whole one")
        if self._mine_count is None:
            raise InvalidArgument(
                "the position has no mine count: pass mine_count, or put a line such as "
                f"{self.cols}x{self.rows}/MINES above the board"
            )
        return Level(self.rows, self.cols, self._mine_count)

    @property
    def clues(self) -> dict[Cell, int]:
        """The number on every uncovered cell."""
        is_open = shown_grid(self) < HIDDEN
        return dict(zip(grid.cells_where(is_open), shown_grid(self)[is_open].tolist(), strict=True))

    @property
    def hidden(self) -> frozenset[Cell]:
        """Every covered cell, flagged or not."""
        return frozenset(grid.cells_where(shown_grid(self) >= HIDDEN))

    @property
    def flags(self) -> frozenset[Cell]:
        return frozenset(grid.cells_where(shown_grid(self) == FLAG))

    def neighbors(self, cell: Cell) -> frozenset[Cell]:
        return frozenset(
            grid.neighbors(check_cell(cell, self.rows, self.cols), self.rows, self.cols)
        )

    def with_mine_count(self, mine_count: int) -> Self:
        if not self._cut:
            return self._from_view(self._view, Level(self.rows, self.cols, mine_count).mine_count)
        if (count := check_integer(mine_count, "the mine count", 0)) >= MAX_CELLS:
            raise InvalidArgument(f"too many mines: no board holds {quoted(count)}")
        return self._from_view(self._view, count, self._cut)

    def as_piece(self, cut: Iterable[str] | str = ALL_EDGES) -> Self:
        """The same cells, on a board that goes on past these edges. With none, a whole board."""
        piece = self._from_view(self._view, None, as_cut(cut))
        return piece if self._mine_count is None else piece.with_mine_count(self._mine_count)

    def __getitem__(self, cell: Cell) -> str:
        """The cell as position text shows it: `0` to `8`, `.` or `F`."""
        return SYMBOLS[int(shown_grid(self)[check_cell(cell, self.rows, self.cols)])]

    def _key(self) -> tuple[object, ...]:
        return self.cols, self._mine_count, self._cut, self._view.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return self._from_view, (self._view, self._mine_count, self._cut)

    def __str__(self) -> str:
        board = position_picture(self)
        if self._cut:
            return f"{board}\n{cut_line(self._cut, self._mine_count)}"
        return board if self._mine_count is None else f"{self.level}\n{board}"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def _repr_svg_(self) -> str | None:
        return notebook_svg(position_picture(self))


# For the rest of the package. They are functions because every plain member of Position is public.


def position_from_view(view: Grid, mine_count: int | None, cut: Cut = ()) -> Position:
    """The position of a kernel's grid, which it keeps and freezes."""
    return Position._from_view(view, mine_count, cut)


def position_from_play(view: Grid, mine_count: int) -> Position:
    """The same for a view of a real layout, which need not be checked for contradictions."""
    position = Position._from_view(view, mine_count)
    position._is_from_play = True
    return position


def is_from_play(position: Position) -> bool:
    return position._is_from_play


def view_grid(position: Position) -> Grid:
    """What each cell shows as the kernels take it, with a border. Read-only."""
    return position._view


def shown_grid(position: Position) -> Grid:
    """A clue, HIDDEN or FLAG for each cell. Read-only."""
    return grid.inside(position._view)


def position_picture(position: Position) -> str:
    """The rows of position text, without the level."""
    return write_board(shown_grid(position), SYMBOLS)


def with_usual_mine_count(position: Position) -> tuple[Position, str]:
    """A whole board of a standard size gets that level's count if it has none, and a notice."""
    level = standard_level_of(position.rows, position.cols)
    if level is None or position.cut or position.mine_count is not None:
        return position, ""
    notice = f"the mine count is assumed to be {level.mine_count}, as on {level.name}"
    return position.with_mine_count(level.mine_count), notice
