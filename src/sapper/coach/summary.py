"""A review in a few values, which a store can keep for every game."""

from typing import NamedTuple

from sapper.bot.players import best_move
from sapper.coach.reviewing import Review, ReviewedMove, Verdict
from sapper.coach.reviewing.clicks import fewest_at_start
from sapper.coach.reviewing.effort import opening_clicks
from sapper.coach.reviewing.reviewer import review_with_pauses
from sapper.coach.reviewing.timing import split_time
from sapper.game.modes import Mode
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, field_at_start
from sapper.game.waste import Waste, waste_counts
from sapper.rules.grid import FLAG
from sapper.solver.analysis import analyze
from sapper.solver.steps import hardest_step
from sapper.solver.themes import Theme, theme_of

CLICKS = "clicks"  # those that changed nothing, and flags that no chord used

_REVIEW_TIMEOUT = 2.0


class ThemeCost(NamedTuple):
    """The moves of one theme: see `TimePart`. `losses` are the `mistakes` that lost a game."""

    moves: float = 0
    seconds: float = 0
    extra_seconds: float = 0
    mistakes: float = 0
    losses: float = 0


class Summary(NamedTuple):
    """`missed` has the kind of each mistake: see `mistake_kind`.

    `costs` has each part of the game's time, and CLICKS, whose time lies within the others.
    `lost_clicks` is how many more than the fewest a win took.
    """

    outcome: str
    missed: tuple[str, ...]
    won_without_mistakes: bool
    costs: dict[str, ThemeCost]
    lost_clicks: int | None


def summarize(replay: Replay) -> Summary:
    judged = review_with_pauses(replay, _REVIEW_TIMEOUT, 0)
    mistakes = [move for move in judged.moves if move.verdict.is_mistake]
    won = _bot_wins_from(replay, mistakes[0].index) if mistakes else replay.won
    fewest = fewest_at_start(replay) if replay.won else None
    lost_clicks = None if fewest is None else max(sum(replay.clicks), len(replay.moves)) - fewest
    missed = tuple(map(mistake_kind, mistakes))
    return Summary(judged.outcome.value, missed, won, _costs(judged), lost_clicks)


def mistake_kind(move: ReviewedMove) -> str:
    """The hardest technique on the easiest way to avoid it; or "guess", or "unexplained"."""
    if move.verdict is Verdict.RISKY_GUESS:
        return "guess"
    return hardest_step(move.steps).technique.value if move.steps else "unexplained"


def _costs(review: Review) -> dict[str, ThemeCost]:
    timing = split_time(review.moves, review.replay.seconds)
    costs = {it.theme: ThemeCost(it.count, it.seconds, it.extra_seconds) for it in timing.parts}
    openings = opening_clicks(review.replay, review.moves)
    for move in review.moves:
        if move.verdict.is_mistake:
            # A gamble for an opening is not a pattern that was missed.
            theme = Theme.GUESS.value if move.index in openings else _missed_theme(move)
            cost = costs.get(theme, ThemeCost())
            costs[theme] = cost._replace(
                mistakes=cost.mistakes + 1, losses=cost.losses + move.fatal
            )
    # Only hindsight could tell that a cell lay on the edge of an opening.
    wasted = waste_counts(review.replay)
    if clicks := wasted.total() - wasted[Waste.OPENING_EDGE]:
        # The pace is per move, and already holds the time of the idle clicks between moves.
        each = timing.pace * len(review.replay.moves) / max(sum(review.replay.clicks), clicks)
        # The 1.5 click makes idle chords in the same motion as a flag, at next to no cost in time.
        costs[CLICKS] = ThemeCost(clicks, 0, (clicks - wasted[Waste.IDLE_CHORD]) * each)
    return costs


def _missed_theme(move: ReviewedMove) -> str:
    if move.verdict is Verdict.NEEDLESS_GUESS:
        return theme_of(move.steps).value
    return (move.theme or Theme.GUESS).value


def _bot_wins_from(replay: Replay, index: int) -> bool:
    """The bot takes over before that move, on the same mines, and sees only the position.

    It takes over in a game that was won too, since a mistake that is survived is good luck.
    """
    if replay.mode is Mode.FAIR:  # where only a mistake loses
        return True
    field = field_at_start(replay)
    for move in replay.moves[:index]:
        field.apply(move.kind, move.cell)
    while not field.is_over:
        position = field.position
        for cell in analyze(position).safe or [best_move(position).cell]:
            if field.shown(cell) == FLAG:
                field.apply(MoveKind.FLAG, cell)
            field.apply(MoveKind.REVEAL, cell)
    return field.status is Status.WON
