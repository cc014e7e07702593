"""What there is to say when a game is over."""

from functools import cached_property
from typing import TYPE_CHECKING

from sapper.game.game import Game
from sapper.game.moves import MoveKind, Status
from sapper.game.replay import Replay
from sapper.play.wording import no_record
from sapper.rules.grid import FLAG, Cell, cells_where
from sapper.rules.layout import Layout, mine_grid
from sapper.rules.position import shown_grid
from sapper.store.saved import Advantage

if TYPE_CHECKING:
    from sapper.coach.reviewing import Review


class Ending:
    """A finished game. `previous_best` is the record for its level and mode, apart from it."""

    def __init__(
        self,
        replay: Replay,
        advantages: frozenset[Advantage] = frozenset(),
        previous_best: float | None = None,
    ) -> None:
        self.replay = replay
        self.advantages = advantages
        self.previous_best = previous_best
        self._review: Review | None = None

    @property
    def is_personal_best(self) -> bool:
        if self.advantages or not self.replay.won:
            return False
        return self.previous_best is None or self.replay.seconds < self.previous_best

    @property
    def code(self) -> str:
        """The board code, with the start that the player chose."""
        return board_to_repeat(self.replay).code

    @cached_property
    def picture(self) -> list[str]:
        return final_picture(self.replay)

    @property
    def figures(self) -> list[tuple[str, str]]:
        """Time, 3BV, 3BV/s and efficiency, named and written out."""
        replay = self.replay
        bbbv = replay.layout.bbbv
        figures = [
            ("Time", f"{replay.seconds:.2f} s"),
            ("3BV", str(bbbv) if replay.won else f"{replay.bbbv_solved}/{bbbv}"),
        ]
        if replay.bbbv_per_second is not None:
            figures.append(("3BV/s", f"{replay.bbbv_per_second:.2f}"))
        if replay.efficiency is not None:
            figures.append(("Efficiency", f"{replay.efficiency:.0%}"))
        return figures

    @property
    def standing(self) -> str:
        """A sentence on how a win compares with the record; empty after a loss."""
        if not self.replay.won:
            return ""
        if self.advantages:
            return no_record(self.advantages)
        if self.previous_best is None:
            return "A personal best: your first record here."
        if self.is_personal_best:
            return f"A personal best! The old one was {self.previous_best:.2f} s."
        return f"Your best is {self.previous_best:.2f} s."

    def review(self) -> "Review":
        """The verdict on every move. Solver work, done once: any thread can ask for it."""
        from sapper.coach.reviewing import review

        if self._review is None:
            self._review = review(self.replay)
        return self._review

    def keep_review(self, review: "Review") -> "Review":
        """Take the review that a copy of this ending has worked out in another process."""
        self._review = review
        return review


def final_picture(replay: Replay) -> list[str]:
    """The rows of the last board. A win flags every mine; a loss shows wrong flags as `W`."""
    lines = str(replay).splitlines()
    if replay.status is not Status.LOST:
        return [line.replace(".", "F") for line in lines] if replay.won else lines
    return [
        "".join("W" if pair == ("F", False) else pair[0] for pair in zip(line, mined, strict=True))
        for line, mined in zip(lines, (replay.layout.counts < 0).tolist(), strict=True)
    ]


def wrong_flags(game: Game) -> list[Cell]:
    """The flags on safe cells. It tells nothing until the game is lost."""
    if not game.exploded or game.layout is None:
        return []
    return cells_where((shown_grid(game.position) == FLAG) & ~mine_grid(game.layout))


def first_reveal(replay: Replay) -> Cell | None:
    return next((move.cell for move in replay.moves if move.kind is MoveKind.REVEAL), None)


def board_to_repeat(replay: Replay) -> Layout:
    """The layout, opening where the player opened it, so that a repeat has a safe start too."""
    layout = replay.layout
    reveals = sum(move.kind is not MoveKind.FLAG for move in replay.moves)
    if layout.start or (reveals == 1 and replay.status is not Status.PLAYING):
        # A start that ends the game would leave nothing to play.
        return layout
    return layout.with_start(first_reveal(replay))
