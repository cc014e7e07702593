"""Sums up the finished games."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sapper.rules.level import STANDARD_LEVELS, Level

_TREND_WINS = 100
_TREND_STRETCHES = 20
_LEAST_STRETCH = 5

# A game's result as one letter, so that a streak is a run in a string.
_RESULTS = """
    SELECT group_concat(letter, '') FROM (
        SELECT CASE WHEN marks = '' THEN iif(status = 'won', 'W', 'L')
                    ELSE iif(status = 'won', 'w', 'l') END AS letter
        FROM games WHERE counted AND level = ? AND mode = ? ORDER BY played_at
    )
"""
_TIMES = """
    SELECT seconds FROM games
    WHERE counted AND level = ? AND mode = ? AND status = 'won' AND marks = '' ORDER BY played_at
"""


@dataclass(frozen=True)
class LevelStatistics:
    """The games of one level and mode. Streaks and times come from unmarked wins alone.

    `recent_seconds` has the times of the last wins, and `win_rates` the win rate in equal
    stretches of all the games; both begin with the oldest.
    """

    level: str
    mode: str
    games: int
    wins: int
    win_rate: float
    marked: int
    streak: int
    best_streak: int
    best_seconds: float | None
    median_seconds: float | None
    recent_seconds: tuple[float, ...]
    win_rates: tuple[float, ...]


@dataclass(frozen=True)
class FinishedGame:
    """One line of a player's history. `played_at` is in Unix time."""

    id: str
    played_at: float
    level: str
    mode: str
    won: bool
    seconds: float
    bbbv: int
    marks: tuple[str, ...]


def read_recent(connection: sqlite3.Connection, count: int) -> list[FinishedGame]:
    rows = connection.execute(
        "SELECT id, played_at, level, mode, status = 'won', seconds, bbbv, marks "
        "FROM games INDEXED BY games_by_time WHERE counted ORDER BY played_at DESC LIMIT ?",
        (count,),
    )
    with _damage_reported():
        return [
            FinishedGame(
                game_id, float(at), Level.parse(level).name, mode, bool(won), float(seconds),
                int(bbbv), tuple(marks.split()),
            )
            for game_id, at, level, mode, won, seconds, bbbv, marks in rows
        ]  # fmt: skip


def read_statistics(connection: sqlite3.Connection) -> list[LevelStatistics]:
    groups = connection.execute("SELECT DISTINCT level, mode FROM games WHERE counted").fetchall()
    with _damage_reported():
        groups.sort(key=lambda group: (_rank(Level.parse(group[0])), group[1]))
        return [_sum_up(connection, level, mode) for level, mode in groups]


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, AttributeError) as error:
        raise sqlite3.DataError("a saved game is damaged") from error


def _rank(level: Level) -> tuple[int, int, int]:
    ladder = list(STANDARD_LEVELS.values())
    place = ladder.index(level) if level in ladder else len(ladder)
    return place, level.rows * level.cols, level.mine_count


def _sum_up(connection: sqlite3.Connection, level: str, mode: str) -> LevelStatistics:
    (results,) = connection.execute(_RESULTS, (level, mode)).fetchone()
    times = [float(row[0]) for row in connection.execute(_TIMES, (level, mode))]
    ordered, middle = np.sort(times), len(times) // 2
    streaks = results.translate(str.maketrans("wlL", "   ")).split(" ")
    outcomes = results.upper()
    return LevelStatistics(
        level=Level.parse(level).name,
        mode=mode,
        games=len(results),
        wins=outcomes.count("W"),
        win_rate=outcomes.count("W") / len(results),
        marked=results.count("w") + results.count("l"),
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_seconds=float(ordered[0]) if times else None,
        median_seconds=float(ordered[middle] + ordered[~middle]) / 2 if times else None,
        recent_seconds=tuple(times[-_TREND_WINS:]),
        win_rates=_win_rates(outcomes),
    )


def _win_rates(outcomes: str) -> tuple[float, ...]:
    stretches = max(min(len(outcomes) // _LEAST_STRETCH, _TREND_STRETCHES), 1)
    edges = (len(outcomes) * index // stretches for index in range(stretches + 1))
    return tuple(outcomes.count("W", start, end) / (end - start) for start, end in pairwise(edges))
