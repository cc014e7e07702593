"""A series of values to plot."""

import math
from dataclasses import dataclass, field

from sapper.present.formatting import duration, share


@dataclass(frozen=True)
class GameLink:
    """A figure that leads to its game."""

    text: str
    id: str


@dataclass(frozen=True)
class Trend:
    """A series, oldest first, with each value written out. `axis` runs from 0 to `top`.

    If the values are games, `links` has them. If they are of separate runs of games, they are
    drawn `as_bars`, since a line would read as a running total.
    """

    caption: str
    values: list[float]
    labels: list[str]
    top: float
    axis: list[str]
    links: list[GameLink] = field(default_factory=list)
    as_bars: bool = False


def times_trend(caption: str, times: list[float]) -> Trend:
    longest = max(times, default=0)
    unit = 10.0 ** math.floor(math.log10(max(longest, 1)))
    top = next(count * unit for count in (1, 2, 3, 4, 6, 8, 10) if count * unit >= longest)
    axis = [f"{top * part:g} s" for part in (0, 0.5, 1)]
    return Trend(caption, times, list(map(duration, times)), top, axis)


def shares_trend(caption: str, shares: list[float], as_bars: bool = False) -> Trend:
    return Trend(
        caption, shares, list(map(share, shares)), 1, ["0%", "50%", "100%"], as_bars=as_bars
    )
