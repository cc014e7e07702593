"""Positions where the player went wrong, and when each is due to come back."""

import hashlib
import statistics
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice, pairwise

import fsrs
import numpy as np

from sapper.coach.reviewing import Review, review
from sapper.game.replay import Replay
from sapper.rules.grid import FLAG, HIDDEN
from sapper.rules.position import Position, position_from_view, view_grid
from sapper.store.settings import fits_screen
from sapper.store.trainer_log import Attempt, Mistake, TrainerLog
from sapper.trainer.exercise import Exercise

STALL = "stall"  # the other causes are verdicts

_MOST_OF_A_GAME = 3
_SECONDS_FOR_A_REVIEW = 2.0
# A wait is a stall if it is this long, and this many times the game's usual wait.
_STALL_SECONDS, _STALL_RATIO = 4.0, 4

_SCHEDULER = fsrs.Scheduler(learning_steps=[timedelta(minutes=10)], enable_fuzzing=False)


def search_games(trainer_log: TrainerLog, most: int, seconds: float) -> bool:
    """Note the mistakes of the newest games not yet searched. False if there were no such games."""
    deadline = time.monotonic() + seconds
    searched = False
    for game_id in trainer_log.unsearched_games(most):
        replay = trainer_log.replay_of(game_id)
        searched |= trainer_log.add_mistakes(game_id, mistakes_in(replay) if replay else [])
        if time.monotonic() > deadline:
            break
    return searched


def mistakes_in(replay: Replay) -> list[Mistake]:
    """The few moments of a game that have the most to teach."""
    if not fits_screen(replay.layout.level):
        return []
    causes = dict(islice(_moments(review(replay, _SECONDS_FOR_A_REVIEW)), _MOST_OF_A_GAME))
    positions = enumerate(islice(replay.positions(), max(causes, default=-1) + 1))
    found = (_mistake(position, causes[index]) for index, position in positions if index in causes)
    return [mistake for mistake in found if mistake]


def with_proved_flags(position: Position) -> Position:
    """Any other flag would mislead, or hide the answer."""
    mines = Exercise(position).analysis.probabilities == 1
    view = view_grid(position).copy()
    view[(view == FLAG) & ~np.pad(mines, 1)] = HIDDEN
    return position_from_view(view, position.mine_count)


@cache
def due_at(repeats: tuple[Attempt, ...]) -> float:
    """When a mistake should come back, in Unix time, after these attempts at it. 0 if it is new."""
    card = fsrs.Card(card_id=0, due=datetime.fromtimestamp(0, UTC))
    for attempt in repeats:
        rating = fsrs.Rating.Good if attempt.score else fsrs.Rating.Again
        card, _ = _SCHEDULER.review_card(card, rating, datetime.fromtimestamp(attempt.at, UTC))
    return card.due.timestamp()


def _moments(game: Review) -> Iterator[tuple[int, str]]:
    """The index and cause of each: the fatal mistake, a stall, then the others, riskiest first."""
    mistakes = [move for move in game.moves if move.verdict.is_mistake and move.exact]
    yield from ((move.index, move.verdict.value) for move in mistakes if move.fatal)
    taken = {move.index for move in mistakes}
    for pause in game.pauses[:1]:
        waits = (after.seconds - move.seconds for move, after in pairwise(game.replay.moves))
        least = max(_STALL_SECONDS, _STALL_RATIO * statistics.median(waits))
        if pause.safe and pause.seconds >= least and pause.index not in taken:
            yield pause.index, STALL
    for move in sorted(mistakes, key=lambda move: move.safety):
        if move.steps and not move.fatal:
            yield move.index, move.verdict.value


def _mistake(position: Position, cause: str) -> Mistake | None:
    exercise = Exercise(with_proved_flags(position))
    if not exercise.analysis.exact or (exercise.analysis.safe and not exercise.steps):
        return None
    # The position names it, so the attempts at it find it again on another machine.
    name = hashlib.sha256(str(position).replace("F", ".").encode()).hexdigest()[:24]
    return Mistake(name, cause, exercise.theme, str(exercise.position))
