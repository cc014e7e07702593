"""A finished game, and how to play its board again."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sapper.game.moves import MoveKind, Status, first_reveal
from sapper.game.replay import Replay
from sapper.rules.layout import Layout
from sapper.store.saved import OWN_RECORDS, Advantage

if TYPE_CHECKING:
    from sapper.coach.reviewing import Review


@dataclass(eq=False)
class Ending:
    """A finished game. `previous_best` is the record for its level and rules, apart from it.

    Until it `is_saved` it sets no record, since another window may have given help.
    """

    replay: Replay
    advantages: frozenset[Advantage] = frozenset()
    previous_best: float | None = None
    is_saved: bool = True

    @property
    def is_personal_best(self) -> bool:
        is_timed_win = self.replay.won and self.replay.seconds
        if self.advantages - OWN_RECORDS or not (self.is_saved and is_timed_win):
            return False
        return self.previous_best is None or self.replay.seconds < self.previous_best

    @property
    def code(self) -> str:
        """The board code, with the start that the player chose."""
        return board_to_repeat(self.replay).code

    def review(self) -> "Review":
        """The verdict on every move. Solver work, done once: any thread can ask for it."""
        from sapper.coach.reviewing.reviewer import review_once

        return review_once(self.replay, is_own=True)


def board_to_repeat(replay: Replay) -> Layout:
    """The layout, opening where the player opened it, so that a repeat has a safe start too."""
    layout = replay.layout
    reveals = sum(move.kind is not MoveKind.FLAG for move in replay.moves)
    if layout.start or (reveals == 1 and replay.status is not Status.PLAYING):
        # A start that ends the game would leave nothing to play.
        return layout
    return layout.with_start(first_reveal(replay.moves))
