"""The statistics of each level and mode, and the latest games."""

import math
from dataclasses import dataclass

from sapper.present.elements import Badge, Figure
from sapper.present.formatting import duration, share
from sapper.present.result import advantages_text
from sapper.store.statistics import FinishedGame, LevelStatistics

_PLOTTED_WINS = 60


@dataclass(frozen=True)
class Trend:
    """A series, oldest first, with each value written out. `axis` runs from 0 to `top`."""

    caption: str
    values: list[float]
    labels: list[str]
    top: float
    axis: list[str]


@dataclass(frozen=True)
class LevelView:
    title: str
    figures: list[Figure]
    trends: list[Trend]
    note: str


@dataclass(frozen=True)
class GameLine:
    """`played_at` is in Unix time, since only a front end knows the reader's zone and calendar."""

    id: str
    badge: Badge
    text: str
    note: str
    played_at: float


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
    trends = []
    if len(times := list(entry.recent_seconds[-_PLOTTED_WINS:])) > 1:
        top, labels = round_up(max(times)), list(map(duration, times))
        axis = [f"{top * part:g} s" for part in (0, 0.5, 1)]
        trends.append(Trend(f"Times of the last {len(times)} wins", times, labels, top, axis))
    if len(rates := list(entry.win_rates)) > 1:
        labels, axis = list(map(share, rates)), ["0%", "50%", "100%"]
        trends.append(Trend("Win rate, first game to last", rates, labels, 1, axis))
    note = f"{entry.marked:,} of these games had help or a known board, and set no record."
    return LevelView(_title(entry.level, entry.mode), figures, trends, note * bool(entry.marked))


def game_line(game: FinishedGame) -> GameLine:
    badge = Badge("Won", "good") if game.won else Badge("Lost", "bad")
    text = f"{_title(game.level, game.mode)} · {duration(game.seconds)}"
    return GameLine(game.id, badge, text, advantages_text(game.marks), game.played_at)


def _title(level: str, mode: str) -> str:
    return level.capitalize() + ("" if mode == "classic" else f", {mode}")


def round_up(value: float) -> float:
    """The least round number that is not below it."""
    unit = 10.0 ** math.floor(math.log10(max(value, 1)))
    return next(count * unit for count in (1, 2, 3, 4, 6, 8, 10) if count * unit >= value)
