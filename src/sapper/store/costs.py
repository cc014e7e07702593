"""What costs a player games and time, from the summaries of their reviews."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from sapper.coach.reviewing.timing import SEARCHING
from sapper.coach.summary import CLICKS, ThemeCost
from sapper.store.history import Selection
from sapper.store.latest import Played, latest_games
from sapper.store.store import Store

_MOST_COMPARED = 100
_LEAST_COMPARED = 5
_LEAST_BBBV_FOR_A_PACE = 30
_CLEAR_CHANGE = 2  # in standard errors

_NO_COST = ThemeCost()


@dataclass(frozen=True)
class MissedKind:
    """How often a kind of step was missed: in all, in the last `compared` games, and before."""

    kind: str
    count: int
    lately: int
    before: int


@dataclass(frozen=True)
class Cost:
    """A theme over many games. Its `weight` is its share of the games plus its share of the time.

    `trend` is -1 if the weight has clearly fallen, 1 if it has risen, and else 0. `time_lost` is
    the extra seconds for a whole board, in the run of games before the last, and in the last.
    """

    theme: str
    total: ThemeCost
    weight: float
    trend: int
    time_lost: tuple[float, float]


@dataclass(frozen=True)
class Costs:
    """Over the `games` that have been reviewed; `pending` has the ids of the others.

    `compared` is the size of the two last runs of games, or 0 if there are too few to compare.
    `themes` come costliest first. `boards` is how many whole boards their games add up to.
    `lost_clicks` is how many more than the fewest a win takes, on average. `pace` is the
    seconds that one 3BV has lately taken at the routine pace, if enough has been played to tell.
    """

    games: int
    wins: int
    lost_to_mistakes: int
    lost_to_luck: int
    wins_without_mistakes: int
    compared: int
    missed: list[MissedKind]
    themes: list[Cost]
    boards: float
    lost_clicks: float | None
    pace: float | None
    pending: list[str]


def read_costs(store: Store, selection: Selection) -> Costs:
    """Of the latest games of the selection's player, or else of one's own. It reviews none."""
    latest = latest_games(store, selection)
    results = [game for game in latest if game.outcome and game.is_result]
    games = [game for game in latest if game.outcome and game.is_own_play]
    outcomes = Counter(game.outcome for game in results)
    compared = min(len(games) // 2, _MOST_COMPARED)
    compared = compared if compared >= _LEAST_COMPARED else 0
    runs = games[:compared], games[compared : 2 * compared]
    in_all, lately, before = (
        Counter(kind for game in run for kind in game.missed.split()) for run in (games, *runs)
    )
    themes = (_cost(it, games, *runs) for it in {it for game in games for it in game.costs})
    clicks = [game.lost_clicks for game in games if isinstance(game.lost_clicks, int)]
    return Costs(
        games=outcomes.total(),
        wins=outcomes["won"],
        lost_to_mistakes=outcomes["mistake"],
        lost_to_luck=outcomes["bad-luck"],
        wins_without_mistakes=sum(bool(game.won_without_mistakes) for game in results),
        compared=compared,
        missed=[
            MissedKind(it, count, lately[it], before[it]) for it, count in in_all.most_common()
        ],
        themes=sorted(themes, key=lambda it: (-it.weight, it.theme)),
        boards=_boards(games),
        lost_clicks=fmean(clicks) if clicks else None,
        pace=_pace(games[:_MOST_COMPARED]),
        pending=[game.id for game in latest if not game.is_summarized],
    )


def _boards(games: Sequence[Played]) -> float:
    return sum(game.bbbv_solved / game.bbbv for game in games if game.bbbv)


def _pace(games: Sequence[Played]) -> float | None:
    solved = sum(game.bbbv_solved for game in games)
    parts = (cost for game in games for theme, cost in game.costs.items() if theme != CLICKS)
    seconds = sum(part.seconds - part.extra_seconds for part in parts)
    return seconds / solved if solved >= _LEAST_BBBV_FOR_A_PACE else None


def _cost(theme: str, games: list[Played], lately: list[Played], before: list[Played]) -> Cost:
    total = ThemeCost(*map(sum, zip(*(it.costs.get(theme, _NO_COST) for it in games), strict=True)))
    seconds = sum(game.seconds for game in games)
    weight = total.losses / len(games) + (total.extra_seconds / seconds if seconds else 0)
    then, now = (
        sum(it.costs.get(theme, _NO_COST).extra_seconds for it in run) / max(_boards(run), 1)
        for run in (before, lately)
    )
    return Cost(theme, total, weight, _trend(theme, lately, before) if lately else 0, (then, now))


def _trend(theme: str, lately: Sequence[Played], before: Sequence[Played]) -> int:
    """Welch's test on each game's part in the weight.

    A game's extra seconds are taken less those that are usual for its number of such steps, or
    else the luck of the boards would hide a change. Stalls and wasted clicks are not the board's
    doing, so they are set against the game's length: losing sooner is no progress.
    """
    games = [*lately, *before]
    costs = [game.costs.get(theme, _NO_COST) for game in games]
    length = fmean(game.seconds for game in games) or 1
    is_habit = theme in (SEARCHING, CLICKS)
    amounts = [game.seconds for game in games] if is_habit else [cost.moves for cost in costs]
    usual = sum(it.extra_seconds for it in costs) / (sum(amounts) or 1)
    parts = [
        cost.losses + (cost.extra_seconds - usual * amount) / length
        for cost, amount in zip(costs, amounts, strict=True)
    ]
    size = len(lately)
    now, then = fmean(parts[:size]), fmean(parts[size:])
    squares = sum((it - (now if at < size else then)) ** 2 for at, it in enumerate(parts))
    error = math.sqrt(squares / size / (size - 1))
    return 0 if abs(now - then) <= _CLEAR_CHANGE * error + 1e-9 else 1 if now > then else -1
