"""Which moves of a game took thought, and which were made without a look at the clues."""

from collections.abc import Sequence

from sapper.coach.reviewing.commentator import ReviewedMove
from sapper.coach.reviewing.judge import Verdict
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay, field_at_start
from sapper.rules.grid import HIDDEN, neighbors
from sapper.solver.themes import Theme

QUICK_SECONDS = 0.75


def opening_clicks(replay: Replay, moves: Sequence[ReviewedMove]) -> set[int]:
    """The indexes of the quick guesses with which a speed player follows the first reveal.

    Once an opening has been found, a guess beside a clue is no longer a search for one.
    """
    found: set[int] = set()
    if not moves or moves[0].verdict is not Verdict.FIRST:
        return found
    field, level, judged = field_at_start(replay), replay.layout.level, iter(moves[1:])
    for index, move in enumerate(replay.moves):
        if index > moves[0].index:
            it = next(judged, None)
            is_guess = it and it.index == index and 0 < it.safety < 1
            is_quick = 0 < move.seconds - replay.moves[index - 1].seconds <= QUICK_SECONDS
            has_opening = field.open_count > len(found) + 1
            around = neighbors(move.cell, level.rows, level.cols)
            is_blind = not has_opening or all(field.shown(near) >= HIDDEN for near in around)
            if not (move.kind is MoveKind.REVEAL and is_guess and is_quick and is_blind):
                break
            found.add(index)
        field.apply(move.kind, move.cell)
    return found


def hard_moves(replay: Replay, moves: Sequence[ReviewedMove]) -> list[ReviewedMove]:
    """The moves that one clue at a time does not settle, less the first and opening clicks."""
    aside, easy = opening_clicks(replay, moves), (None, Theme.SINGLE)
    return [move for move in moves if move.theme not in easy and move.index not in aside]


def accuracy_of(moves: Sequence[ReviewedMove]) -> float | None:
    """The share of them that were no mistake."""
    return sum(not move.verdict.is_mistake for move in moves) / len(moves) if moves else None
