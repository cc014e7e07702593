"""Sums up the finished games of one player, imported replays included."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeVar

from sapper.game.modes import as_mode
from sapper.rules.level import Level
from sapper.store.games import OnDamage
from sapper.store.saved import Advantage
from sapper.store.schema import CLICKS, COUNTED, IMPORTED, MINE, UNFINISHED
from sapper.store.settings import Settings, level_rank

RECENT_GAMES = 100
_LEAST_RUN, _MOST_RUNS = 5, 20

Item = TypeVar("Item")

# A board that its first click wins takes no time, and sets no record.
_CAN_SET_RECORD = "status = 'won' AND seconds > 0"
# The first-click rule in force: see `check_mode`.
_RULE = """
    CASE WHEN mode = 'no-guess' THEN 'opening'
         WHEN mode = 'fair' AND first_click = 'any' THEN 'safe' ELSE first_click END
"""
_OWN_RULES = f"{_RULE} || ',' || coalesce(grade, '')"
# The columns of a `_Win`. Text comes as bytes, since decoding it would take longer than the query.
_WIN = f"""
    played_at, marks <> '', CAST({{rules}} || ',' || (flags = 0) AS BLOB), CAST(id AS BLOB),
    seconds, bbbv / seconds, 1.0 * bbbv / max({CLICKS}, 1)
"""
_FIGURES = {"seconds": min, "bbbv_per_second": max, "efficiency": max}


class _Win(NamedTuple):
    """`rules` has the first-click rule, the grade, and 1 for no flags."""

    played_at: float
    auto_flag: bool
    rules: bytes
    id: bytes
    seconds: float
    bbbv_per_second: float
    efficiency: float


@dataclass(frozen=True)
class Record:
    """The best `figure` under one first-click rule and grade, with `flags` or with none.

    Games in which the `auto_flag` aid was used have records of their own. An imported replay has
    neither rule nor grade.
    """

    first_click: str
    grade: str | None
    flags: bool
    figure: str
    value: float
    id: str
    auto_flag: bool = False


@dataclass(frozen=True)
class LevelStatistics:
    """The games of one level and mode. Streaks and times come from wins without help.

    `marked` counts the games with help.
    `recent_seconds` has the times of the last wins, and `win_rates` the win rate in each run
    of the games, both oldest first. `recent_wins` are those of the last 100 games.
    Another program's clock is its own, so its replays never take the `records` of games here,
    nor one's own `best_seconds`.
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
    recent_wins: int
    unfinished: int
    records: tuple[Record, ...]
    imported_records: tuple[Record, ...]


def read_best(
    connection: sqlite3.Connection, settings: Settings, other_than: str, auto_flag: bool = False
) -> tuple[float | None, str | None]:
    """The least time, and its game."""
    rules = replace(settings, board=None).rule_in_force, settings.grade
    marks = Advantage.AUTO_FLAG if auto_flag else ""
    best: tuple[float | None, str | None] = connection.execute(
        f"SELECT min(seconds), id FROM games INDEXED BY results WHERE {COUNTED} AND level = ? "
        f"AND mode = ? AND {_RULE} = ? AND grade IS ? AND marks = ? AND id <> ? "
        f"AND {_CAN_SET_RECORD}",
        (str(settings.level), settings.mode, *rules, marks, other_than),
    ).fetchone()
    return best


def count_unfinished(connection: sqlite3.Connection) -> dict[tuple[str, str], int]:
    """For each level and mode."""
    rows = connection.execute(
        "SELECT level, mode, count(*) FROM games INDEXED BY unfinished_games "
        f"WHERE {UNFINISHED} AND marks NOT LIKE '%practice%' GROUP BY level, mode"
    )
    return {(level, mode): count for level, mode, count in rows}


def read_statistics(
    connection: sqlite3.Connection, on_damage: OnDamage, player: str | None
) -> list[LevelStatistics]:
    """Of that player's imported replays, or else of one's own games and claimed replays."""
    can_set_record = f"{_CAN_SET_RECORD} AND marks IN ('', '{Advantage.AUTO_FLAG}')"
    all_wins = _by_level(connection, player, _WIN, can_set_record)
    all_outcomes = _by_level(connection, player, "played_at, status = 'won', marks <> ''", "1")
    unfinished = count_unfinished(connection) if player is None else {}
    entries = []
    for group, outcomes in all_outcomes.items():
        try:
            level, mode = Level.parse(group[0]), as_mode(group[1]).value
        except ValueError:
            sql = "SELECT id FROM games WHERE level = ? AND mode = ?"
            for (game_id,) in connection.execute(sql, group):
                on_damage(game_id)
        else:
            wins = list(map(_Win._make, all_wins.get(group, ())))
            entries.append(_sum_up(level, mode, outcomes, wins, unfinished.get(group, 0), player))
    return sorted(entries, key=lambda it: (level_rank(Level.parse(it.level)), it.mode))


def runs_of(games: Sequence[Item]) -> list[Sequence[Item]]:
    """Of nearly equal size, since single games vary too much to show a trend."""
    count = min(len(games) // _LEAST_RUN, _MOST_RUNS)
    return [games[len(games) * at // count : len(games) * (at + 1) // count] for at in range(count)]


def _by_level(
    connection: sqlite3.Connection, player: str | None, columns: str, condition: str
) -> dict[tuple[str, str], list[Any]]:
    """Rows of the finished games, by level and mode, sorted by their first column."""
    found: dict[tuple[str, str], list[Any]] = defaultdict(list)
    here = f"FROM games INDEXED BY results WHERE {COUNTED}"
    own = f"SELECT {columns.format(rules=_OWN_RULES)} {here} AND level = ? AND mode = ?"
    if player is None:
        for group in connection.execute(f"SELECT DISTINCT level, mode {here}"):
            found[group] += connection.execute(f"{own} AND {condition}", group)
    replays = f"""
        SELECT level, mode, {columns} FROM games INDEXED BY games_by_player WHERE {IMPORTED}
        AND coalesce(player = ?, {MINE}) AND status IN ('won', 'lost') AND {condition}
    """
    for row in connection.execute(replays.format(rules="','"), (player,)):
        found[row[:2]].append(row[2:])
    return {group: sorted(rows, key=itemgetter(0)) for group, rows in found.items() if rows}


def _sum_up(
    level: Level,
    mode: str,
    outcomes: list[tuple[float, bool, bool]],
    wins: list[_Win],
    unfinished: int,
    player: str | None,
) -> LevelStatistics:
    won, streaks = [is_won for _date, is_won, _had_help in outcomes], [0]
    for _date, is_won, had_help in outcomes:
        streaks.append(streaks[-1] + 1 if is_won and not had_help else 0)
    times, records = [it.seconds for it in wins if not it.auto_flag], list(_records(wins))
    own = tuple(it for it in records if it.first_click)
    contenders = own if player is None else records
    bests = (it.value for it in contenders if it.figure == "seconds" and not it.auto_flag)
    ranked, middle = sorted(times), len(times) // 2
    return LevelStatistics(
        level=level.name,
        mode=mode,
        games=len(won),
        wins=sum(won),
        win_rate=sum(won) / len(won),
        marked=sum(had_help for _date, _is_won, had_help in outcomes),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_seconds=min(bests, default=None),
        median_seconds=(ranked[middle] + ranked[~middle]) / 2 if times else None,
        recent_seconds=tuple(times[-RECENT_GAMES:]),
        win_rates=tuple(sum(run) / len(run) for run in runs_of(won) or [won]),
        recent_wins=sum(won[-RECENT_GAMES:]),
        unfinished=unfinished,
        records=own,
        imported_records=tuple(it for it in records if not it.first_click),
    )


def _records(all_wins: list[_Win]) -> Iterator[Record]:
    """Of equal games, the earliest holds the record."""
    by_rules = defaultdict(list)
    for win in all_wins:
        by_rules[bool(win.auto_flag), win.rules].append(win)
    for (auto_flag, rules), wins in sorted(by_rules.items()):
        rule, grade, *_, no_flags = rules.decode(errors="replace").split(",")
        for figure, best_of in _FIGURES.items():
            best = best_of(wins, key=attrgetter(figure))
            value, game_id = getattr(best, figure), best.id.decode(errors="replace")
            yield Record(rule, grade or None, no_flags == "0", figure, value, game_id, auto_flag)
