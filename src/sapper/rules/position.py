"""What the player sees."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Never

import numpy as np
from numpy.typing import NDArray

from sapper.errors import InvalidArgument
from sapper.i18n import N_, _
from sapper.rules import grid
from sapper.rules.checks import MAX_CELLS, check_cell, check_integer, check_type, quoted
from sapper.rules.doubts import NO_DOUBTS, Assumption, Doubts, doubt_lines, split_doubt_lines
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
    Its members give the likeliest reading of the input, and `doubts` the guesses in that reading.
    """

    __slots__ = ("_cut", "_doubts", "_is_from_play", "_mine_count", "_view")

    _cut: Cut
    _doubts: Doubts
    _is_from_play: bool
    _mine_count: int | None
    _view: Grid
    __iter__ = None  # or Python would try `position[0]`

    def __init__(self, *_: Never, **__: Never) -> None:
        raise TypeError("make a Position with Position.parse, or take one from a Game")

    @staticmethod
    def parse(text: str, mine_count: int | None = None) -> "Position":
        """Read position text. A `mine_count` given here overrides one in the text."""
        text, doubts = split_doubt_lines(check_type(text, str, "the board"))
        text, cut, stated = split_cut_line(text)
        expected = N_("0-8 for a number, . for a hidden cell or F for a flag")
        cells, level = read_board(text, ALPHABET, expected)
        position = position_from_view(grid.bordered(cells), None, cut)
        if mine_count is not None:
            return with_doubts(position, doubts).with_mine_count(mine_count)
        count = level.mine_count if level else stated
        return with_doubts(position if count is None else position.with_mine_count(count), doubts)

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
    def doubts(self) -> Doubts:
        """The walls, count and cells that were guessed, not seen. No proof rests on them."""
        return self._doubts

    @property
    def level(self) -> Level:
        """The size and mine count. Raises InvalidArgument on a piece, or with no mine count."""
        if self._cut:
            raise InvalidArgument(
                _("the position is a piece of a board, and this takes a whole one")
            )
        if self._mine_count is None:
            raise InvalidArgument(
                _(
                    "the position has no mine count: pass mine_count, or put a line such as "
                    "{size}/MINES above the board",
                    size=f"{self.cols}x{self.rows}",
                )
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
        return frozenset(grid.cells_where(hidden_grid(self)))

    @property
    def flags(self) -> frozenset[Cell]:
        return frozenset(grid.cells_where(shown_grid(self) == FLAG))

    def neighbors(self, cell: Cell) -> frozenset[Cell]:
        return frozenset(
            grid.neighbors(check_cell(cell, self.rows, self.cols), self.rows, self.cols)
        )

    def with_mine_count(self, mine_count: int) -> "Position":
        """The same cells with this total, which is taken as certain."""
        if not self._cut:
            count = Level(self.rows, self.cols, mine_count).mine_count
        elif (count := check_integer(mine_count, "the mine count", 0)) >= MAX_CELLS:
            raise InvalidArgument(_("too many mines: no board holds {count}", count=quoted(count)))
        doubts = replace(self._doubts, mine_count=False)
        return position_from_view(self._view, count, self._cut, doubts)

    def as_piece(self, cut: Iterable[str] | str = ALL_EDGES) -> "Position":
        """The same cells, on a board that goes on past these edges and ends at the others."""
        piece = position_from_view(self._view, None, as_cut(cut))
        # A count that was guessed from the size says nothing of a larger board.
        if self._mine_count is not None and not (piece.cut and self._doubts.mine_count):
            piece = piece.with_mine_count(self._mine_count)
        return with_doubts(piece, replace(self._doubts, walls=()))

    def __getitem__(self, cell: Cell) -> str:
        """The cell as position text shows it: `0` to `8`, `.` or `F`."""
        return SYMBOLS[int(shown_grid(self)[check_cell(cell, self.rows, self.cols)])]

    def _key(self) -> tuple[object, ...]:
        return self.cols, self._mine_count, self._cut, self._doubts, self._view.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return position_from_view, (self._view, self._mine_count, self._cut, self._doubts)

    def __str__(self) -> str:
        lines = [position_picture(self)]
        if self._cut:
            lines.append(cut_line(self._cut, self._mine_count))
        elif self._mine_count is not None:
            lines.insert(0, str(self.level))
        return "\n".join(lines + doubt_lines(self._doubts))

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"

    def _repr_svg_(self) -> str | None:
        return notebook_svg(position_picture(self))


# For the rest of the package. They are functions because every plain member of Position is public.


def position_from_view(
    view: Grid, mine_count: int | None, cut: Cut = (), doubts: Doubts = NO_DOUBTS
) -> Position:
    """The position of a kernel's grid, which it keeps and freezes."""
    view.flags.writeable = False
    position = object.__new__(Position)
    position._view, position._mine_count, position._cut = view, mine_count, cut
    position._doubts, position._is_from_play = doubts, False
    return position


def position_from_play(view: Grid, mine_count: int) -> Position:
    """The same for a view of a real layout, which need not be checked for contradictions."""
    position = position_from_view(view, mine_count)
    position._is_from_play = True
    return position


def with_doubts(position: Position, doubts: Doubts) -> Position:
    """The position with these doubts in place of its own, less any that do not apply to it."""
    view, size = position._view, (position.rows, position.cols)
    unknown = frozenset(check_cell(cell, *size, "unknown cell") for cell in doubts.unknown)
    doubts = Doubts(
        tuple(edge for edge in ALL_EDGES if edge in doubts.walls and edge not in position.cut),
        doubts.mine_count and position.mine_count is not None,
        frozenset(check_cell(cell, *size, "doubtful cell") for cell in doubts.cells) - unknown,
        unknown,
    )
    if unknown:
        view = view.copy()
        grid.inside(view)[_index(unknown)] = HIDDEN
    return position_from_view(view, position.mine_count, position.cut, doubts)


def assuming(position: Position, assumptions: Collection[Assumption] = ()) -> Position:
    """What was seen of a position, with just these of its guesses taken as facts.

    Any other guessed wall becomes a cut edge, and any other doubtful cell an unknown one. Proofs
    are made on the result, so a wrong guess can cost a proof, but cannot make a false one.
    """
    if not (guesses := position.doubts.assumptions):
        return position
    dropped = Doubts.of(set(guesses).difference(assumptions))
    count = None if dropped.mine_count else position.mine_count
    seen = position_from_view(position._view, count, as_cut(position.cut + dropped.walls))
    return with_doubts(seen, Doubts(unknown=position.doubts.unknown | dropped.cells))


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


def hidden_grid(position: Position) -> NDArray[np.bool_]:
    """Whether each cell is hidden. An unknown cell is not, though `shown_grid` has it so."""
    is_hidden = shown_grid(position) >= HIDDEN
    if unknown := position.doubts.unknown:
        is_hidden[_index(unknown)] = False
    return is_hidden


def with_usual_mine_count(position: Position) -> tuple[Position, str]:
    """A whole board of a standard size that has no count gets that level's, as a guess."""
    level = standard_level_of(position.rows, position.cols)
    if level is None or position.cut or position.mine_count is not None:
        return position, ""
    notice = _(
        "the mine count is assumed to be {count}, as usual at this size", count=level.mine_count
    )
    doubts = replace(position.doubts, mine_count=True)
    return with_doubts(position.with_mine_count(level.mine_count), doubts), notice


def _index(cells: Iterable[Cell]) -> tuple[tuple[int, ...], ...]:
    return tuple(zip(*cells, strict=True))
