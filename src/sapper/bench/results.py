"""What a bench reports, and its confidence intervals."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

from sapper.bench.bots import name_of
from sapper.bench.match import ESTIMATE_UNIT, Match, Totals
from sapper.rules.grid import Cell

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Score:
    """How one player did. `interval` is the 95% Wilson interval of `win_rate`."""

    player: str
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    guesses_per_game: float
    cpu_seconds: float
    games_per_cpu_second: float
    signature: str


@dataclass(frozen=True)
class BenchResult(Score):
    """The fields of `sapper bench --json`.

    With a second player, `against` is its score on the same boards, and `difference` is the first
    player's win rate less the second's. `complete` is False if the run was interrupted.
    """

    level: str
    first_click: str
    start: Cell | None
    seed: int
    complete: bool
    against: Score | None = None
    difference: float | None = None
    difference_interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Estimate:
    """A mean over games that never end on a mine, and its 95% interval."""

    value: float
    interval: tuple[float, float]


def estimates_of(totals: tuple[Totals, ...]) -> dict[str, Estimate]:
    """The first player's `win_rate`; and with a second, its rate `against` and the `difference`."""
    first, *others = totals
    found = {"win_rate": _estimate(first.games, first.estimates, first.estimate_squares, 0)}
    for other in others:
        lead = first.estimates - other.estimates
        found["against"] = _estimate(other.games, other.estimates, other.estimate_squares, 0)
        found["difference"] = _estimate(other.games, lead, other.difference_squares, -1)
    return found


def _estimate(games: int, total: int, squares: int, least: float) -> Estimate:
    """One surprising game is added to the spread, so that a few that agree prove nothing."""
    if games == 0:
        return Estimate(0.0, (least, 1.0))
    mean = total * ESTIMATE_UNIT / games
    half = _Z * math.sqrt(max(squares * ESTIMATE_UNIT - games * mean**2, 0) + 1) / games
    return Estimate(mean, (max(mean - half, least), min(mean + half, 1.0)))


def result_of(match: Match, totals: tuple[Totals, ...], complete: bool) -> BenchResult:
    first, *others = map(_score, map(name_of, match.players), totals)
    comparison: dict[str, Any] = {}
    if others:
        games, ahead, behind = first.games, totals[0].sole_wins, totals[1].sole_wins
        comparison = {
            "against": others[0],
            "difference": (ahead - behind) / max(games, 1),
            "difference_interval": paired_interval(ahead, behind, games),
        }
    return BenchResult(
        **vars(first),
        level=match.level.name,
        first_click=str(match.first_click),
        start=match.start,
        seed=match.seed,
        complete=complete,
        **comparison,
    )


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% score interval of a win rate (Wilson, 1927)."""
    if games == 0:
        return 0.0, 1.0
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - half if wins else 0.0, middle + half if wins < games else 1.0


def paired_interval(ahead: int, behind: int, games: int) -> tuple[float, float]:
    """The 95% interval of a difference in win rates, from the boards that only one player won.

    Half a game is added to each of the four outcomes (Agresti and Min, 2005), so that the interval
    does not shrink to nothing when the players seldom differ.
    """
    size = games + 2
    middle = (ahead - behind) / size
    half = _Z * math.sqrt(ahead + behind + 1 - (ahead - behind) ** 2 / size) / size
    return max(middle - half, -1.0), min(middle + half, 1.0)


def _score(player: str, totals: Totals) -> Score:
    games = max(totals.games, 1)
    return Score(
        player,
        totals.games,
        totals.wins,
        totals.wins / games,
        wilson_interval(totals.wins, totals.games),
        totals.guesses / games,
        totals.cpu_seconds,
        totals.games / totals.cpu_seconds if totals.cpu_seconds else 0.0,
        f"{totals.digest:016x}",
    )
