"""A game to review, with what is known about it beyond its moves."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Self

from sapper.coach.reviewing import Review
from sapper.coach.reviewing.reviewer import review_once
from sapper.game.replay import Replay
from sapper.play.controller import Controller
from sapper.play.ending import Ending
from sapper.store.saved import SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store


@dataclass(frozen=True)
class ReviewedGame:
    """`best` is the player's fastest other win under the same rules."""

    ending: Ending
    played_at: datetime | None
    is_own: bool
    best: Replay | None = None

    @cached_property
    def review(self) -> Review:
        """Solver work."""
        return review_once(self.ending.replay, self.is_own)

    @classmethod
    def of_file(cls, replay: Replay, best: Replay | None = None) -> Self:
        """Nothing in a file says that it is the player's own."""
        return cls(Ending(replay), replay.played_at, False, best)

    @classmethod
    def of_saved(cls, store: Store, saved: SavedGame) -> Self:
        """The caller sees to it that the game cannot be resumed: a review shows its mines."""
        replay = saved.replay
        assert replay is not None
        if saved.origin:
            return cls.of_file(
                replay, best_replay(store, Settings(replay.layout.level, replay.mode))
            )
        best = best_replay(store, saved.settings, saved.id)
        return cls(Ending(replay, saved.advantages), replay.played_at, True, best)

    @classmethod
    def last(cls, controller: Controller) -> Self | None:
        """The controller's game if it is over, or else the last that was finished anywhere."""
        store, ending = controller.store, controller.ending
        saved = store.game(controller.game_id) if ending else store.last_game()
        if saved and (saved.is_over or not ending):  # it has the date and the pointer's path
            return cls.of_saved(store, saved)
        best = best_replay(store, controller.settings, controller.game_id)
        return cls(ending, datetime.now(UTC), True, best) if ending else None


def best_replay(store: Store, settings: Settings, other_than: str = "") -> Replay | None:
    best = store.best_game(settings, other_than)
    return best.replay if best else None
