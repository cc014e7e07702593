"""Where a game's time went: to routine moves, to each pattern, to guesses, or to searching."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sapper.coach.reviewing.commentator import ReviewedMove
from sapper.solver.themes import Theme

ROUTINE = Theme.SINGLE.value
SEARCHING = "searching"  # a stall that ended in a routine move, which was there all along

# A move is a stall if it overruns the routine pace by this many clicks' time and this many seconds.
_STALL_CLICKS, _STALL_SECONDS = 2, 0.5


@dataclass(frozen=True, slots=True)
class TimePart:
    """`theme` is a Theme's value, or "searching". The `seconds` of a game's parts add up to its
    time, and `extra_seconds` is how much of them the routine pace would not have taken.
    """

    theme: str
    count: int
    seconds: float
    extra_seconds: float


class Stall(NamedTuple):
    """`move_index` is the place in `replay.moves` of the move that ended it."""

    move_index: int
    theme: str
    extra_seconds: float


class Timing(NamedTuple):
    """`pace` is the seconds that a routine click takes, a flag included."""

    pace: float
    parts: tuple[TimePart, ...]
    stalls: tuple[Stall, ...]


def split_time(moves: Sequence[ReviewedMove], seconds: float) -> Timing:
    """The parts come costliest first, and routine last. It also takes any time outside a move."""
    clicks = [after - before for before, after in pairwise([-1, *(it.index for it in moves)])]
    timed = [(move, count) for move, count in zip(moves, clicks, strict=True) if move.theme]
    routine = [pair for pair in timed if pair[0].theme is Theme.SINGLE] or timed

    def overrun(move: ReviewedMove, count: int, pace: float) -> float:
        extra = move.think_seconds - count * pace
        return extra if extra > max(_STALL_CLICKS * pace, _STALL_SECONDS) else 0.0

    # The median finds the stalls. The pace is the mean of the rest, so that routine has no extra.
    usual = statistics.median([it.think_seconds / count for it, count in routine] or [0.0])
    steady = [pair for pair in routine if not overrun(*pair, usual)]
    pace = sum(it.think_seconds for it, _ in steady) / (sum(count for _, count in steady) or 1)

    spans: dict[str, list[tuple[float, float]]] = {}
    stalls = []
    for move, count in timed:
        extra, theme = move.think_seconds - count * pace, str(move.theme)
        if overrun(move, count, usual) and extra > 0:
            theme = SEARCHING if theme == ROUTINE else theme
            stalls.append(Stall(move.index, theme, extra))
        if theme != ROUTINE:
            spent = extra if theme == SEARCHING else move.think_seconds
            spans.setdefault(theme, []).append((spent, extra))
    parts = [
        TimePart(theme, len(pairs), sum(it[0] for it in pairs), max(sum(it[1] for it in pairs), 0))
        for theme, pairs in spans.items()
    ]
    parts.sort(key=lambda part: -part.extra_seconds)
    routine_count = sum(move.theme is Theme.SINGLE for move in moves)
    rest = max(seconds - sum(part.seconds for part in parts), 0.0)  # rounding can leave less
    return Timing(pace, (*parts, TimePart(ROUTINE, routine_count, rest, 0.0)), tuple(stalls))
