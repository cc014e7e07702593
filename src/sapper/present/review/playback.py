"""A reviewed game as a whole, for a front end that plays it without asking again."""

from dataclasses import dataclass

import numpy as np

from sapper.coach.reviewing import Review
from sapper.game.moves import MoveKind
from sapper.game.replay import field_at_start
from sapper.present.game import final_board
from sapper.present.review.comments import Comment, Comments, Moment
from sapper.present.review.summary import SummaryView, summary_view
from sapper.rules.grid import Cell
from sapper.rules.position import SYMBOLS, shown_grid


@dataclass(frozen=True)
class Frame:
    """A move, the 3BV `solved` after it, and the cells that it `changes`, in reading order."""

    cell: Cell
    seconds: float
    solved: int
    changes: list[tuple[int, str]]
    comment: Comment


@dataclass(frozen=True)
class PlaybackView:
    """It opens on the frame `first_shown`; the one after the last is the end of the game."""

    summary: SummaryView
    moments: list[Moment]
    frames: list[Frame]
    first_shown: int
    first_board: list[str]
    last_board: list[str]
    mine_count: int
    bbbv: int
    seconds: float


def playback_view(review: Review) -> PlaybackView:
    replay, comments = review.replay, Comments(review)
    field = field_at_start(replay)
    first_board, solved, frames = field.picture().splitlines(), field.bbbv_solved, []
    for index, move in enumerate(replay.moves):
        before = shown_grid(field.position)
        if field.apply(move.kind, move.cell) and move.kind is not MoveKind.FLAG:
            solved = field.bbbv_solved
        after = shown_grid(field.position)
        changes = [(it, SYMBOLS[after.flat[it]]) for it in np.flatnonzero(before != after).tolist()]
        frames.append(Frame(move.cell, move.seconds, solved, changes, comments.on(index)))
    return PlaybackView(
        summary=summary_view(review),
        moments=comments.moments,
        frames=frames,
        first_shown=review.moves[-1].index if field.exploded and review.moves else len(frames),
        first_board=first_board,
        last_board=final_board(replay),
        mine_count=replay.layout.mine_count,
        bbbv=replay.layout.bbbv,
        seconds=max(replay.seconds, frames[-1].seconds if frames else 0),
    )
