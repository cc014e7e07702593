"""Plays a replay through, puts each move and pause to the judge, and sums up."""

import heapq
from collections.abc import Sequence
from itertools import pairwise

from sapper.coach.reviewing import sentences
from sapper.coach.reviewing.judge import Judge
from sapper.coach.reviewing.results import Outcome, Review, ReviewedMove
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay, details_of, field_at_start
from sapper.rules.checks import check_size, check_timeout, check_type
from sapper.solver.engines import MAX_SOLVER_CELLS

MOST_PAUSES = 3
SHORTEST_PAUSE = 0.5


def review(replay: Replay, timeout: float = 10.0) -> Review:
    """Judge each reveal and chord from the position before it, and sum up the game.

    The solver gets about `timeout` seconds in all. Moves that it could not settle by then are
    judged from their neighbouring clues, and marked as estimates. Raises LimitExceeded for a
    board that is too large for the solver.
    """
    level = check_type(replay, Replay, "the replay").layout.level
    check_size(level.rows, level.cols, MAX_SOLVER_CELLS, "a review")
    field = field_at_start(replay)
    judge = Judge(field, replay, check_timeout(timeout))
    waits = _longest_waits(replay)
    moves, pauses = [], []
    for index, move in enumerate(replay.moves):
        if index in waits and field.status is Status.PLAYING:
            pauses.append(judge.pause(index, move, waits[index]))
        if move.kind is not MoveKind.FLAG and (targets := field.targets(move.kind, move.cell)):
            moves.append(judge.move(index, move, targets))
        field.apply(move.kind, move.cell)

    outcome = _outcome(field.status, moves)
    pauses.sort(key=lambda pause: -pause.seconds)
    is_own = not replay.player and details_of(replay).pointer is None
    headline = sentences.headline(replay, outcome, moves, is_own)
    return Review(replay, outcome, headline, tuple(moves), tuple(pauses))


def _longest_waits(replay: Replay) -> dict[int, float]:
    """The seconds that passed before each of the moves that took longest."""
    waits = (
        (round(move.seconds - before.seconds, 6), index)
        for index, (before, move) in enumerate(pairwise(replay.moves), 1)
    )
    longest = heapq.nlargest(MOST_PAUSES, waits)
    return {index: seconds for seconds, index in longest if seconds >= SHORTEST_PAUSE}


def _outcome(status: Status, moves: Sequence[ReviewedMove]) -> Outcome:
    if status is Status.LOST:
        return Outcome.MISTAKE if moves[-1].verdict.is_mistake else Outcome.BAD_LUCK
    return Outcome.WON if status is Status.WON else Outcome.UNFINISHED
