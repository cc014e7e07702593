"""Plays a replay through, has each move and pause commented on, and sums up."""

import heapq
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from sapper.coach.reviewing.commentator import Commentator, ReviewedMove
from sapper.coach.reviewing.headlines import headline_sentences
from sapper.coach.reviewing.results import Outcome, Review
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, details_of, mode_name
from sapper.i18n import N_, current_language
from sapper.rules.checks import check_size, check_timeout, check_type
from sapper.rules.prose import joined
from sapper.solver.engines import MAX_SOLVER_CELLS

MOST_PAUSES = 3
SHORTEST_PAUSE = 0.5


def review(replay: Replay, timeout: float = 10.0) -> Review:
    """Judge each reveal and chord from the position before it, and sum up the game.

    The solver gets about `timeout` seconds in all. Moves that it could not settle by then are
    judged from their neighbouring clues, and marked as estimates. Raises LimitExceeded for a
    board that is too large for the solver.
    """
    return review_with_pauses(replay, timeout, MOST_PAUSES)


def review_once(replay: Replay, is_own: bool) -> Review:
    """For screens: the verdict on a game and then its review share the work."""
    found = _latest_review(replay, mode_name(replay), current_language())
    text = joined(headline_sentences(replay, found.outcome, found.moves, is_own))
    return replace(found, replay=replay, headline=text)


@lru_cache(maxsize=1)
def _latest_review(replay: Replay, _mode: str, _language: str) -> Review:
    """Equal replays may differ in another program's mode, so that is part of the cache's key."""
    return review(replay)


def review_with_pauses(replay: Replay, timeout: float, most_pauses: int) -> Review:
    """Each pause takes a proof, which a summary of many games has no use for."""
    level = check_type(replay, Replay, "the replay").layout.level
    check_size(level.rows, level.cols, MAX_SOLVER_CELLS, N_("a review"))
    commentator = Commentator(replay, check_timeout(timeout))
    field, waits = commentator.field, _longest_waits(replay, most_pauses)
    moves: list[ReviewedMove] = []
    pauses = []
    for index, move in enumerate(replay.moves):
        if index in waits and field.status is Status.PLAYING:
            pauses.append(commentator.pause(index, move, waits[index]))
        if not (targets := field.targets(move.kind, move.cell)):
            continue
        if move.kind is not MoveKind.FLAG:
            waited = round(move.seconds - (moves[-1].seconds if moves else 0), 6)
            moves.append(commentator.move(index, move, targets, waited))
        commentator.play(move.kind, targets)

    outcome = _outcome(field.status, moves)
    pauses.sort(key=lambda pause: -pause.seconds)
    is_own = not replay.player and details_of(replay).pointer is None
    text = joined(headline_sentences(replay, outcome, moves, is_own))
    return Review(replay, outcome, text, tuple(moves), tuple(pauses))


def _longest_waits(replay: Replay, most: int) -> dict[int, float]:
    """The seconds that passed before each of the moves that took longest."""
    waits = (
        (round(move.seconds - before.seconds, 6), index)
        for index, (before, move) in enumerate(pairwise(replay.moves), 1)
    )
    longest = heapq.nlargest(most, waits)
    return {index: seconds for seconds, index in longest if seconds >= SHORTEST_PAUSE}


def _outcome(status: Status, moves: Sequence[ReviewedMove]) -> Outcome:
    if status is Status.LOST:
        return Outcome.MISTAKE if moves[-1].verdict.is_mistake else Outcome.BAD_LUCK
    return Outcome.WON if status is Status.WON else Outcome.UNFINISHED
