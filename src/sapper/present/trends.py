"""Charts of a series, oldest value first."""

import math
from collections.abc import Callable, Sequence
from itertools import zip_longest
from statistics import fmean

from sapper.i18n import _, ngettext
from sapper.present.blocks import Action, Chart, Point
from sapper.present.formatting import duration, rate, ratio, share, tick
from sapper.store.latest import Played
from sapper.store.statistics import runs_of

_PLOTTED_WINS = 60


def review_of(game_id: str, label: str) -> Action:
    return Action(label, "go", f"review={game_id}")


def times_chart(caption: str, times: Sequence[float], games: Sequence[str] = ()) -> Chart:
    return chart(caption, times, duration, lambda it: _("{seconds} s", seconds=tick(it)), games)


def shares_chart(caption: str, shares: Sequence[float]) -> Chart:
    """As bars, since each share is of other games, and a line would read as a running total."""
    points = [Point(it, share(it)) for it in shares]
    return Chart(caption, points, 1, ["0%", "50%", "100%"], "bars")


def chart(
    caption: str,
    values: Sequence[float],
    label: Callable[[float], str],
    axis_label: Callable[[float], str],
    games: Sequence[str] = (),
) -> Chart:
    """From 0 to a round number. If the values are of `games`, each leads to its review."""
    highest = max(values, default=0) or 1
    unit = 10.0 ** math.floor(math.log10(highest))
    top = next((it * unit for it in (1, 1.5, 2, 3, 4, 6, 8) if it * unit >= highest), 10 * unit)
    points = [
        Point(value, label(value), review_of(game, label(value)) if game else None)
        for value, game in zip_longest(values, games)
    ]
    return Chart(caption, points, top, [axis_label(top * part) for part in (0, 0.5, 1)])


def trend_charts(games: Sequence[Played]) -> list[Chart]:
    """Time, speed, efficiency and win rate. Lost games count for speed, by what they cleared."""
    wins = [it for it in games if it.won and it.seconds and not it.had_help][-_PLOTTED_WINS:]
    paced = [it for it in games if it.is_own_play and it.bbbv_solved and it.seconds > 0]
    runs, results = runs_of(paced), runs_of([game for game in games if game.is_result])
    solved = [sum(game.bbbv_solved for game in run) for run in runs]
    speeds = [it / sum(game.seconds for game in run) for it, run in zip(solved, runs, strict=True)]
    efficiencies = [
        it / max(sum(game.clicks for game in run), 1) for it, run in zip(solved, runs, strict=True)
    ]
    if len(wins) > 1:
        caption = ngettext(
            "Time of the last {count} win", "Times of the last {count} wins", len(wins)
        )
        times = times_chart(caption, [it.seconds for it in wins], [it.id for it in wins])
    else:
        whole = [fmean(game.bbbv for game in paced) / speed for speed in speeds]
        times = times_chart(_("Time for a whole board, at the pace played"), whole)
    charts = [
        times,
        chart(_("3BV/s, lost games included"), speeds, rate, tick),
        chart(_("Efficiency, lost games included"), efficiencies, ratio, ratio),
        shares_chart(_("Win rate"), [fmean(game.won for game in run) for run in results]),
    ]
    return [it for it in charts if len(it.points) > 1]
