"""Statistics as text, for the game's screen and for `sapper stats`."""

from collections.abc import Sequence

from sapper.store.statistics import LevelStatistics

_BARS = " ▁▂▃▄▅▆▇█"
_HEADINGS = ("Level", "Mode", "Games", "Wins", "Rate", "Streak", "Longest", "Best", "Median")


def table(statistics: Sequence[LevelStatistics]) -> list[str]:
    """The headings, and a line for each level and mode."""
    rows = [_HEADINGS, *map(_cells, statistics)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if index < 2 else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in rows
    ]


def bars(values: Sequence[float], top: float, height: int = 1, width: int = 1) -> list[str]:
    """A bar chart from 0 to `top`, its highest line first. A bar of 0 is a sliver, not a gap."""
    eighths = [max(round(value / top * height * 8) if top else 0, 1) for value in values]
    return [
        "".join(_BARS[min(max(size - 8 * line, 0), 8)] * width for size in eighths)
        for line in reversed(range(height))
    ]


def seconds_text(seconds: float | None) -> str:
    return "-" if seconds is None else f"{seconds:.{2 if seconds < 100 else 1}f}s"


def _cells(entry: LevelStatistics) -> tuple[str, ...]:
    return (
        entry.level.capitalize(),
        entry.mode,
        str(entry.games),
        str(entry.wins),
        f"{entry.win_rate:.0%}",
        str(entry.streak),
        str(entry.best_streak),
        seconds_text(entry.best_seconds),
        seconds_text(entry.median_seconds),
    )
