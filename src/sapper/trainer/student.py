"""All that the trainer knows of the player, kept in step with the store."""

import time
from collections.abc import Callable

from sapper.solver.themes import Theme
from sapper.store.costs import Costs, read_costs
from sapper.store.history import Selection
from sapper.store.store import Store
from sapper.store.summaries import summarize_some
from sapper.store.trainer_log import Attempt, Mistake, TrainerLog
from sapper.trainer.lessons import LESSONS
from sapper.trainer.mistakes import due_at, search_games
from sapper.trainer.progress import Progress

# Games are searched for mistakes only as these are wanted, so that no screen waits for a history.
_GAMES_AT_A_TIME, _SECONDS_AT_A_TIME = 10, 0.2
_SECONDS_TO_SEARCH_HARD = 3.0
_PAST_BEGINNER = 1000  # a rating


class Student:
    def __init__(self, store: Store, now: Callable[[], float] = time.time) -> None:
        self.progress = Progress()
        self.now = now
        self.trainer_log = TrainerLog(store)
        self._store = store
        self._attempts: list[Attempt] = []

    def catch_up(self) -> None:
        """Take in what another process or an import has added to the log."""
        self.trainer_log.save()
        if self.trainer_log.attempt_count() > len(self._attempts):
            merged = {it.id: it for it in (*self.trainer_log.attempts(), *self._attempts)}
            self._attempts = sorted(merged.values(), key=lambda it: (it.at, it.id))
            self.progress = Progress(self._attempts)

    def log(self, attempt: Attempt) -> None:
        """An id counts once, so an exercise that is restored after a crash is not rated twice."""
        if any(it.id == attempt.id for it in self._attempts):
            return
        # The order of the log must hold even if the computer's clock is put back.
        if self._attempts:
            attempt = attempt._replace(at=max(attempt.at, self._attempts[-1].at + 1e-3))
        self._attempts.append(attempt)
        self.progress.add(attempt)
        self.trainer_log.add(attempt)

    def themes_to_drill(self) -> list[Theme]:
        """A beginner gets only what their lessons have taught. Anyone else gets every theme."""
        if self.progress.rating >= _PAST_BEGINNER or self.trainer_log.has_won_a_long_game():
            return list(Theme)
        taught = {it.theme for it in LESSONS if it.id in self.progress.lessons_done}
        return [theme for theme in Theme if theme in taught or theme is Theme.SINGLE]

    def mistakes(self) -> list[Mistake]:
        """Those found so far, from the newest game back."""
        search_games(self.trainer_log, _GAMES_AT_A_TIME, _SECONDS_AT_A_TIME)
        return self.trainer_log.mistakes()

    @property
    def has_unsearched_games(self) -> bool:
        return bool(self.trainer_log.unsearched_games(1))

    def costs(self) -> Costs:
        """Of the player's own games. The newest few are reviewed first, if they need it."""
        costs = read_costs(self._store, Selection())
        if not costs.pending:
            return costs
        summarize_some(self._store, costs.pending[:_GAMES_AT_A_TIME])
        return read_costs(self._store, Selection())

    def due_mistakes(self, search_hard: bool = False) -> list[Mistake]:
        """Those tried before come first, then new ones. With none, it may search more games."""
        deadline = time.monotonic() + _SECONDS_TO_SEARCH_HARD * search_hard
        while True:
            due = [it for it in self.trainer_log.mistakes() if self.due_at(it) <= self.now()]
            if due or time.monotonic() > deadline:
                return sorted(due, key=lambda mistake: self.due_at(mistake) or float("inf"))
            if not search_games(self.trainer_log, _GAMES_AT_A_TIME, _SECONDS_AT_A_TIME):
                return []

    def due_at(self, mistake: Mistake) -> float:
        return due_at(tuple(self.progress.repeats[mistake.id]))
