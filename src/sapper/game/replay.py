"""The record of a game."""

import math
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sapper.errors import InvalidArgument
from sapper.game.details import Details
from sapper.game.field import Field
from sapper.game.modes import Mode, as_mode
from sapper.game.moves import Clicks, Move, MoveKind, Status, check_seconds, count_by_kind
from sapper.game.pointer import PointerSample, samples_of
from sapper.rules.checks import check_cell, check_integer, check_type, is_collection, quoted
from sapper.rules.dealing import FirstClick, as_first_click
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.position import Position
from sapper.rules.svg import notebook_svg

# STNB's factors, which make one player's figures about equal on the three ranked levels.
_STNB_FACTORS = {Level(8, 8, 10): 36, Level(16, 16, 40): 162, Level(16, 30, 99): 435}


@dataclass(frozen=True)
class Replay:
    """A layout and timed moves. Immutable.

    `seconds` is the game's time, `undos` counts the moves taken back (they are not in `moves`),
    and `clicks` counts every attempt at a move, wasted ones included. `first_click` and `mode` are
    the rules that were in force. A move off the board or out of time order raises InvalidArgument.
    """

    layout: Layout
    moves: Sequence[Move]
    seconds: float
    _: KW_ONLY
    undos: int = 0
    clicks: Clicks = Clicks()  # noqa: RUF009 (a named tuple is immutable)
    first_click: FirstClick = FirstClick.SAFE
    mode: Mode = Mode.CLASSIC
    player: str = ""
    _details = Details()

    def __post_init__(self) -> None:
        level = check_type(self.layout, Layout, "the layout").level
        moves = _check_moves(self.moves, level)
        vars(self).update(
            moves=moves,
            seconds=check_seconds(self.seconds, "the game's time"),
            undos=check_integer(self.undos, "the number of undos", 0),
            clicks=_check_clicks(self.clicks, moves),
            first_click=as_first_click(self.first_click),
            mode=as_mode(self.mode),
            player=check_type(self.player, str, "the player's name"),
        )

    @cached_property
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
        clicks = sum(self.clicks) + dealt_clicks(self.layout, self.moves)
        return self.bbbv_solved / clicks if any(self.clicks) else None

    @property
    def rqp(self) -> float | None:
        """The time over 3BV/s: the lower, the better. None with no 3BV solved."""
        return self.seconds**2 / self.bbbv_solved if self.bbbv_solved else None

    @property
    def stnb(self) -> float | None:
        """A speed that compares across 8x8/10, 16x16/40 and 30x16/99; None on other levels."""
        factor = _STNB_FACTORS.get(self.layout.level)
        time, solved = self.seconds**1.7, self.bbbv_solved
        if not (factor and time):
            return None
        return float(factor * solved / time * math.sqrt(solved / self.layout.bbbv))

    @property
    def played_at(self) -> datetime | None:
        """When it was played, if that is known. With no time zone, in the player's local time."""
        return self._details.played_at

    @property
    def pointer(self) -> tuple[PointerSample, ...]:
        """The pointer's path, as (seconds, row, col, buttons). Empty if it was not recorded."""
        return () if self._details.pointer is None else samples_of(self._details.pointer)

    def positions(self) -> Iterator[Position]:
        """The position before each move, and then the last one."""
        field = field_at_start(self)
        for move in self.moves:
            yield field.position
            field.apply(move.kind, move.cell)
        yield field.position

    @cached_property
    def _end(self) -> Field:
        return field_at_end(self)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_end"}

    def __str__(self) -> str:
        return self._end.picture()

    def _repr_svg_(self) -> str | None:
        return notebook_svg(str(self))


# For the rest of the package. They are functions because every plain member of Replay is public.


def field_at_start(replay: Replay) -> Field:
    """A new field, before the first move: the start is open, unless the player opened it."""
    field = Field(replay.layout.level, replay.layout)
    if replay.layout.start and dealt_clicks(replay.layout, replay.moves):
        field.apply(MoveKind.REVEAL, replay.layout.start)
    return field


def dealt_clicks(layout: Layout, moves: Sequence[Move]) -> int:
    """1 if the start was open before the first move, and else 0.

    The start's 3BV counts as solved, so a figure per click counts the click that would open it.
    """
    first = next(((it.kind, it.cell) for it in moves if it.kind is not MoveKind.FLAG), None)
    return int(layout.start is not None and first != (MoveKind.REVEAL, layout.start))


def field_at_end(replay: Replay) -> Field:
    """A new field, after the last move."""
    field = field_at_start(replay)
    for move in replay.moves:
        field.apply(move.kind, move.cell)
    return field


def details_of(replay: Replay) -> Details:
    return replay._details


def with_details(replay: Replay, details: Details) -> Replay:
    """An equal replay that carries these. `dataclasses.replace` does not pass them on."""
    detailed = copy(replay)
    vars(detailed)["_details"] = details
    return detailed


def remember_result(replay: Replay, status: Status, bbbv_solved: int) -> None:
    """For a reader that has just played the moves, so that they need not be played again."""
    vars(replay).update(status=status, bbbv_solved=bbbv_solved)


def mode_name(replay: Replay) -> str:
    """The mode that it was played in, which may be another program's."""
    return (replay._details.variant or replay.mode).value


def _check_moves(moves: Any, level: Level) -> tuple[Move, ...]:
    if not is_collection(moves):
        raise InvalidArgument(f"the moves must be a list of Move, not {quoted(moves)}")
    checked: tuple[Move, ...] = tuple(moves)
    latest = 0.0
    for number, move in enumerate(checked, 1):
        # The checks are called only to word a refusal: there may be millions of moves.
        if not (type(move) is Move and move.cell[0] < level.rows and move.cell[1] < level.cols):
            check_type(move, Move, f"move {number}")
            check_cell(move.cell, level.rows, level.cols, f"move {number}'s cell")
        if move.seconds < latest:
            raise InvalidArgument(
                f"move {number} comes at {move.seconds:g} s, "
                f"before move {number - 1} at {latest:g} s"
            )
        latest = move.seconds
    return checked


def _check_clicks(clicks: object, moves: Sequence[Move]) -> Clicks:
    """The counts given, or if they are all 0, those of the moves."""
    if not isinstance(clicks, tuple | list) or len(clicks) != len(MoveKind):
        raise InvalidArgument(
            f"clicks are three counts (reveal, flag, chord), not {quoted(clicks)}"
        )
    counts = [check_integer(count, "a count of clicks", 0) for count in clicks]
    return Clicks(*counts) if any(counts) else count_by_kind(moves)
