"""The trainer's tables: a log of attempts that only grows, and the mistakes found in games."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from sapper.game.replay import Replay
from sapper.store.schema import LISTED, MINE
from sapper.store.store import Store

_OWN = f"{LISTED} AND {MINE}"
_FEW_GAMES = 5
_LONG_GAME_BBBV = 40  # rare on Beginner, and usual on Intermediate


class AttemptKind(StrEnum):
    DRILL = "drill"
    MISTAKE = "mistake"
    LESSON = "lesson"
    RUN = "run"
    CHALLENGE = "challenge"  # a stretch, or a drill of clicks


class Attempt(NamedTuple):
    """`subject` is a theme, `clicks`, or the id of a mistake or lesson.

    `score` is 1 or 0 for right or wrong, and for a run the number solved. Only a rated drill has a
    difficulty.
    """

    id: str
    at: float
    kind: AttemptKind
    subject: str
    score: int
    seconds: float
    difficulty: int | None


class Mistake(NamedTuple):
    """`position` is position text, and `cause` a review's verdict or a stall."""

    id: str
    cause: str
    theme: str
    position: str


class TrainerLog:
    """Like the store, it never raises. The tables' own checks keep bad values out."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, attempt: Attempt) -> None:
        insert = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._store.write_result(lambda connection: connection.execute(insert, attempt))

    def save(self) -> None:
        """Write the attempts that the disk has refused so far."""
        self._store.retry()

    def is_new_player(self) -> bool:
        """Someone who has never trained, has won no game and has lost few."""
        if self._store.rows("SELECT 1 FROM attempts LIMIT 1"):
            return False
        games = self._store.rows(f"SELECT status FROM games WHERE {_OWN} LIMIT {_FEW_GAMES}")
        return len(games) < _FEW_GAMES and all(status != "won" for (status,) in games)

    def has_won_a_long_game(self) -> bool:
        query = f"SELECT 1 FROM games WHERE {_OWN} AND status = 'won' AND bbbv >= ? LIMIT 1"
        return bool(self._store.rows(query, _LONG_GAME_BBBV))

    def attempt_count(self) -> int:
        return int(sum(count for (count,) in self._store.rows("SELECT count(*) FROM attempts")))

    def attempts(self) -> list[Attempt]:
        attempts = []
        for name, at, kind, *rest in self._store.rows("SELECT * FROM attempts"):
            with suppress(ValueError):  # a kind from a later release
                attempts.append(Attempt(name, at, AttemptKind(kind), *rest))
        return attempts

    def unsearched_games(self, most: int) -> list[str]:
        """The ids of finished games that have not been searched for mistakes, the newest first."""
        query = f"""
            SELECT id FROM games WHERE {_OWN} AND status IN ('won', 'lost')
            AND id NOT IN (SELECT game FROM searched_games) ORDER BY played_at DESC LIMIT ?
        """
        return [game_id for (game_id,) in self._store.rows(query, most)]

    def replay_of(self, game_id: str) -> Replay | None:
        saved = self._store.game(game_id)
        return saved.replay if saved else None

    def add_mistakes(self, game_id: str, mistakes: Iterable[Mistake]) -> bool:
        def write(connection: sqlite3.Connection) -> bool:
            connection.execute("INSERT OR IGNORE INTO searched_games VALUES (?)", (game_id,))
            rows = ((game_id, *mistake) for mistake in mistakes)
            connection.executemany("INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?)", rows)
            return True

        return bool(self._store.write(write))

    def mistakes(self) -> list[Mistake]:
        """From the newest game back. A position that came up in two games is one mistake."""
        query = f"""
            SELECT mistakes.id, cause, theme, position FROM mistakes
            CROSS JOIN games ON games.id = game WHERE {MINE}
            ORDER BY played_at DESC, mistakes.rowid
        """
        return list({row[0]: Mistake(*row) for row in self._store.rows(query)}.values())
