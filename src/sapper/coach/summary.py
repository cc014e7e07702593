"""A review in a few values, which a store can keep for every game."""

from typing import NamedTuple

from sapper.bot.players import best_move
from sapper.coach.reviewing import review
from sapper.coach.reviewing.habits import Habits
from sapper.game.modes import Mode
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, field_at_start
from sapper.rules.grid import FLAG
from sapper.solver.analysis import analyze

_REVIEW_TIMEOUT = 2.0


class Summary(NamedTuple):
    """`missed` has the kind of each mistake: see `habits.KINDS`."""

    outcome: str
    missed: tuple[str, ...]
    won_without_mistakes: bool


def summarize(replay: Replay) -> Summary:
    judged, habits = review(replay, _REVIEW_TIMEOUT), Habits()
    habits.add(judged)
    first = next((move.index for move in judged.moves if move.verdict.is_mistake), None)
    won = replay.won if first is None else _bot_wins_from(replay, first)
    return Summary(judged.outcome.value, tuple(habits.missed.elements()), won)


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
