"""The figures of one game. A line added here shows in all three front ends."""

from collections.abc import Callable
from typing import Any

from sapper.game.figures import correctness, effective_clicks, projected_seconds, throughput
from sapper.game.replay import Replay
from sapper.present.elements import Figure
from sapper.present.formatting import duration, rate, ratio, share


def main_figures(replay: Replay) -> list[Figure]:
    """The few that are always shown."""
    bbbv = str(replay.layout.bbbv) if replay.won else f"{replay.bbbv_solved}/{replay.layout.bbbv}"
    part = "" if replay.won else ", and how many were made"
    return _defined(
        ("Time", replay.seconds, duration, "From the first reveal to the last move."),
        ("3BV", bbbv, str, f"The fewest reveals that clear the board{part}."),
        ("3BV/s", replay.bbbv_per_second, rate, "Speed: 3BV solved each second."),
        ("Efficiency", replay.efficiency, ratio, "3BV solved for each click."),
    )


def more_figures(replay: Replay) -> list[Figure]:
    """Those that are one step away."""
    layout, clicks = replay.layout, replay.clicks
    reveals, flags, chords = map(_clicks, clicks, effective_clicks(replay))
    return _defined(
        ("Projected time", projected_seconds(replay), duration, "The whole board at this pace."),
        ("Clicks", sum(clicks), _count, "Every try at a move; an idle one changed nothing."),
        ("Reveals", reveals, str, "Clicks to open a cell."),
        ("Flags", flags, str, "Clicks to put a flag on or take it off."),
        ("Chords", chords, str, "Clicks on a number, to open what is around it."),
        ("ZiNi", layout.zini, _count, "About the fewest clicks, with flags and chords."),
        ("Human ZiNi", layout.human_zini, _count, "ZiNi for one who takes the openings first."),
        ("Correctness", correctness(replay), share, "The share of clicks that changed something."),
        ("Throughput", throughput(replay), rate, "3BV for each click that changed something."),
        ("RQP", replay.rqp, rate, "Time divided by 3BV/s: the lower, the better."),
        ("STNB", replay.stnb, rate, "Speed, on one scale for all three levels."),
    )


def _defined(*rows: tuple[str, object, Callable[[Any], str], str]) -> list[Figure]:
    return [Figure(name, write(it), meaning) for name, it, write, meaning in rows if it is not None]


def _count(number: int) -> str:
    return f"{number:,}"


def _clicks(made: int, effective: int) -> str:
    return f"{made:,} ({made - effective:,} idle)" if made > effective else _count(made)
