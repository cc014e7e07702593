"""The statistics of each level and mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from sapper.present.elements import Figure
from sapper.present.formatting import duration, rate, ratio, share
from sapper.present.trends import GameLink, Trend, shares_trend, times_trend
from sapper.rules.printable import printable
from sapper.rules.words import amount
from sapper.store.settings import title_of
from sapper.store.statistics import RECENT_GAMES, LevelStatistics, Record

RECORD_NAMES = ("Records", "Time", "3BV/s", "Efficiency")

_PLOTTED_WINS = 60
_RECORD_TEXT: dict[str, Callable[[float], str]] = {
    "seconds": duration,
    "bbbv_per_second": rate,
    "efficiency": ratio,
}


@dataclass(frozen=True)
class RecordRow:
    """The records under one set of rules, in the order of RECORD_NAMES."""

    title: str
    links: list[GameLink]


@dataclass(frozen=True)
class LevelView:
    """`figures` are the columns of a table of all levels, and `more` has the others."""

    title: str
    figures: list[Figure]
    more: list[Figure]
    records: list[RecordRow]
    trends: list[Trend]
    note: str


def level_view(entry: LevelStatistics) -> LevelView:
    figures = [
        Figure("Games", f"{entry.games:,}"),
        Figure("Wins", f"{entry.wins:,}"),
        Figure("Win rate", share(entry.win_rate)),
        Figure("Streak", f"{entry.streak:,}"),
        Figure("Best streak", f"{entry.best_streak:,}"),
        Figure("Best time", duration(entry.best_seconds)),
        Figure("Median time", duration(entry.median_seconds)),
    ]
    more = []
    if entry.games >= RECENT_GAMES:  # until then they are all the wins
        more.append(Figure(f"Last {RECENT_GAMES}", amount(entry.recent_wins, "win")))
    if entry.unfinished:
        more.append(Figure("Unfinished", f"{entry.unfinished:,}"))
    trends = [it for it in (_times(entry), _win_rates(entry)) if entry.wins and len(it.values) > 1]
    note = f"{amount(entry.marked, 'game')} had help or a known board, and set no record."
    title, records = title_of(entry.level, entry.mode), _record_rows(entry.records)
    return LevelView(title, figures, more, records, trends, note * bool(entry.marked))


def unfinished_note(count: int) -> str:
    return f"{amount(count, 'game')} left unfinished can be resumed from the history." * bool(count)


def _times(entry: LevelStatistics) -> Trend:
    times = list(entry.recent_seconds[-_PLOTTED_WINS:])
    trend = times_trend(f"Times of the last {len(times)} wins", times)
    return replace(
        trend, links=list(map(GameLink, trend.labels, entry.recent_ids[-_PLOTTED_WINS:]))
    )


def _win_rates(entry: LevelStatistics) -> Trend:
    runs = pairwise((0, *entry.stretch_ends))
    sizes = " or ".join(f"{size:,}" for size in sorted({end - start for start, end in runs}))
    caption = f"Win rate in each run of {sizes} games, oldest first"
    return shares_trend(caption, list(entry.win_rates), as_bars=True)


def _record_rows(records: Sequence[Record]) -> list[RecordRow]:
    """A rule is named only where the player has records under several."""
    has_rules = len({record.first_click for record in records}) > 1
    has_grades = any(record.grade for record in records)

    def title(record: Record) -> str:
        parts = ["With flags" if record.flags else "No flags"]
        parts += [f"first click {record.first_click}"] * has_rules
        parts += [record.grade or "any grade"] * has_grades
        return printable(", ".join(parts))

    return [
        RecordRow(name, [GameLink(_RECORD_TEXT[it.figure](it.value), it.id) for it in row])
        for name, row in groupby(records, title)
    ]
