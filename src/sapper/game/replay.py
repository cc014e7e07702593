"""The record of a game."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property

from sapper.game.field import Field
from sapper.game.moves import Clicks, Move, MoveKind, Status
from sapper.rules.checks import check_cell, check_type
from sapper.rules.dealing import FirstClick, as_first_click
from sapper.rules.layout import Layout
from sapper.rules.position import Position
from sapper.rules.svg import notebook_svg


@dataclass(frozen=True)
class Replay:
    """A layout and timed moves. Immutable.

    `seconds` is the game's time, `undos` counts the moves taken back (they are not in `moves`),
    and `clicks` counts every attempt at a move, wasted ones included.
    """

    layout: Layout
    moves: Sequence[Move]
    seconds: float
    _: KW_ONLY
    undos: int = 0
    clicks: Clicks = Clicks()  # noqa: RUF009 (a named tuple is immutable)
    first_click: FirstClick = FirstClick.SAFE
    player: str = ""

    def __post_init__(self) -> None:
        level = check_type(self.layout, Layout, "the layout").level
        moves = tuple(
            replace(move, cell=check_cell(move.cell, level.rows, level.cols)) for move in self.moves
        )
        object.__setattr__(self, "moves", moves)
        object.__setattr__(self, "first_click", as_first_click(self.first_click))
        if not any(self.clicks):
            counts = (sum(move.kind is kind for move in moves) for kind in MoveKind)
            object.__setattr__(self, "clicks", Clicks(*counts))

    @property
    def status(self) -> Status:
        return self._end.status

    @property
    def won(self) -> bool:
        return self.status is Status.WON

    @cached_property
    def bbbv_solved(self) -> int:
        """The part of the layout's 3BV that was cleared."""
        return self._end.bbbv_solved

    @property
    def bbbv_per_second(self) -> float | None:
        """None for a game that took no time."""
        return self.bbbv_solved / self.seconds if self.seconds > 0 else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV for each click; None without a click."""
        return self.bbbv_solved / sum(self.clicks) if any(self.clicks) else None

    def positions(self) -> Iterator[Position]:
        """The position before each move, and then the last one."""
        field = self._beginning()
        for move in self.moves:
            yield field.position
            field.apply(move.kind, move.cell)
        yield field.position

    def _beginning(self) -> Field:
        """The field before the first move: the start is open, unless the player opened it."""
        field = Field(self.layout.level, self.layout)
        first = next((move for move in self.moves if move.kind is not MoveKind.FLAG), None)
        start = self.layout.start
        if start and not (first and first.kind is MoveKind.REVEAL and first.cell == start):
            field.apply(MoveKind.REVEAL, start)
        return field

    @cached_property
    def _end(self) -> Field:
        field = self._beginning()
        for move in self.moves:
            field.apply(move.kind, move.cell)
        return field

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_end"}

    def __str__(self) -> str:
        return self._end.picture()

    def _repr_svg_(self) -> str | None:
        return notebook_svg(str(self))
