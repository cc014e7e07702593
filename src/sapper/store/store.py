"""Saved games, and the way to the database for every other query."""

import os
import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from itertools import takewhile
from math import inf
from pathlib import Path
from typing import Any, Self, TypeVar

from sapper.i18n import _
from sapper.rules.layout import Layout
from sapper.rules.printable import printable
from sapper.store import games, statistics
from sapper.store.database import Database
from sapper.store.games import SharedState, StoredPart
from sapper.store.saved import Advantage, SavedGame
from sapper.store.schema import LISTED
from sapper.store.settings import Settings
from sapper.store.statistics import LevelStatistics
from sapper.store.unsaved import Backlog, Unsaved

FILE_NAME = "sapper.db"

_MOST_NAMED = 10
_UNFINISHED, _FINISHED = ("ready", "playing"), ("won", "lost")
# A game dated further ahead than this was dated by a wrong clock, and is no guide to later ones.
_CLOCK_SLACK_SECONDS = 60

Result = TypeVar("Result")


class Saving(Enum):
    DONE = auto()
    DELAYED = auto()  # the store holds it in memory, and tries again
    OVERTAKEN = auto()  # another process has saved this game since this one did


def data_folder() -> Path:
    if home := os.environ.get("SAPPER_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (pathlib raises for an unknown user)
    from platformdirs import user_data_path  # the static site never needs it

    return user_data_path("sapper", appauthor=False)


class Store:
    """Safe to share between threads and processes. It never raises: see `take_warnings`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database((folder or data_folder()) / FILE_NAME)
        self._backlog = Backlog(self.database)
        self._damaged: set[object] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Call `take_warnings` afterwards: closing may report games that could not be saved."""
        with self.database.lock:
            self.retry()
            self._backlog.keep_beside()
            self.database.checkpoint()
            self.database.close()

    def take_warnings(self) -> list[str]:
        """What the player should be told about the disk. Each warning is given once."""
        return self.database.take_warnings()

    # Any query. Trouble becomes a warning, and the result None.

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        self._backlog.take_in_files()
        return self.database.read(work)

    def rows(self, sql: str, *values: object) -> list[Any]:
        """The rows of one query. Empty if the database cannot be read."""
        return self.read(lambda connection: connection.execute(sql, values).fetchall()) or []

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result | None:
        """The work is one transaction, which first writes what is still unsaved."""
        return self._backlog.write(work)

    def write_result(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Work that must not be lost. It is tried again with every later write, until closing."""
        with self.database.lock:
            self._backlog.results.append(work)
            self.retry()
            self.database.checkpoint()

    def retry(self) -> None:
        """Write what is still unsaved, if anything is."""
        self._backlog.retry()
        self.database.checkpoint(only_if_owed=True)

    def name_damaged(self, game_id: object) -> None:
        if game_id not in self._damaged and len(self._damaged) < _MOST_NAMED:
            self._damaged.add(game_id)
            name = printable(str(game_id)[:24])
            message = _(
                "the game {id} in {file} is damaged and left out", id=name, file=self.database.path
            )
            self.database.warn(message)

    # Writing games

    def save(self, game: SavedGame, base: StoredPart) -> Saving:
        """Write a game's next revision, unless the stored one is no longer that of `base`."""

        def write(connection: sqlite3.Connection) -> bool:
            # The order of games must hold even if the clock is coarse, or is put back a little.
            latest = games.latest_date(connection, game.played_at + _CLOCK_SLACK_SECONDS)
            played_at = max(game.played_at, latest + 1e-3)
            return games.write(connection, replace(game, played_at=played_at), base)

        with self.database.lock:
            if waiting := self._backlog.games.get(game.id):
                if waiting.game.revision != base.revision:
                    return Saving.OVERTAKEN
                game = game.seen(0, waiting.game.advantages)
                base = StoredPart(self._backlog.games.pop(game.id).base)
            if (is_written := self.write(write)) is not None:
                if game.is_over:
                    self.database.checkpoint()
                return Saving.DONE if is_written else Saving.OVERTAKEN
            # Copy the lists, since the game goes on changing them.
            game = replace(game, moves=tuple(game.moves), idle_clicks=tuple(game.idle_clicks))
            self._backlog.games[game.id] = Unsaved(game, base.revision)
            return Saving.DELAYED

    def note(
        self,
        game_id: str,
        seconds: float = 0.0,
        advantages: frozenset[Advantage] = frozenset(),
        paused: bool | None = None,
    ) -> None:
        """Add time and help to an unfinished game, and pause it or end its pause."""

        def write(connection: sqlite3.Connection) -> bool:
            games.note(connection, game_id, seconds, advantages, paused)
            return True

        with self.database.lock:
            if not self.write(write) and (game := self.game(game_id)) and not game.is_over:
                waiting = self._backlog.games.get(game_id)
                game = game.seen(seconds, advantages)
                game = game if paused is None else replace(game, paused=paused)
                self._backlog.games[game_id] = Unsaved(
                    game, waiting.base if waiting else game.revision
                )

    def mark_known(self, layout: Layout, advantages: frozenset[Advantage] = games.KNOWN) -> None:
        """These mines are being seen, so no unfinished game on them can set a record."""
        self.write_result(lambda it: games.note_on_layout(it, layout, advantages))

    def attach(self, game_id: str, name: str, data: bytes) -> None:
        """Keep data with a saved game. See `SavedGame.attachments`."""
        self.write_result(lambda it: games.attach(it, game_id, {name: data}))

    def delete(self, game_id: str) -> bool:
        """False if the database cannot be written."""
        is_written = self.write(lambda it: games.delete(it, game_id)) is not None
        self.database.checkpoint()
        return is_written

    def drop_unplayed(self, game_id: str) -> None:
        """Forget a board that was left before its first move."""
        sql = "DELETE FROM games WHERE id = ? AND move_count = 0"
        with self.database.lock:
            if (waiting := self._backlog.games.get(game_id)) and not (
                waiting.base or waiting.game.moves
            ):
                del self._backlog.games[game_id]
            else:
                self.write(lambda connection: connection.execute(sql, (game_id,)))

    # Reading games

    def is_unsaved(self, game_id: str) -> bool:
        return game_id in self._backlog.games

    def shared_state(self, game_id: str) -> SharedState | None:
        if waiting := self._backlog.games.get(game_id):
            return SharedState(waiting.game.revision, waiting.game.seconds, waiting.game.advantages)
        return self.read(lambda connection: games.shared_state(connection, game_id))

    def game(self, game_id: str) -> SavedGame | None:
        self._backlog.take_in_files()
        if waiting := self._backlog.games.get(game_id):
            return waiting.game
        return self.read(lambda it: games.find(it, game_id, self.name_damaged))

    def unfinished_game(self, but: str = "") -> SavedGame | None:
        """The one that was played last, leaving one game out."""
        ids = self._newest(_UNFINISHED)
        return next(filter(None, (self.game(it) for it in ids if it != but)), None)

    def interrupted_game(self) -> SavedGame | None:
        """The unfinished game, if no other has been played since: the one worth offering."""
        statuses = self._newest(_UNFINISHED + _FINISHED)
        ids = takewhile(lambda it: statuses[it] in _UNFINISHED, statuses)
        return next(filter(None, map(self.game, ids)), None)

    def last_game(self) -> SavedGame | None:
        """The last that was finished here."""
        return next(filter(None, map(self.game, self._newest(_FINISHED))), None)

    def best_seconds(
        self, settings: Settings, other_than: str = "", auto_flag: bool = False
    ) -> float | None:
        """The record for a level under these rules, leaving one game out."""
        best = self.read(lambda it: statistics.read_best(it, settings, other_than, auto_flag))
        return best[0] if best else None

    def best_game(self, settings: Settings, other_than: str = "") -> SavedGame | None:
        """The game that holds that record."""
        best = self.read(lambda it: statistics.read_best(it, settings, other_than))
        return self.game(best[1]) if best and best[1] else None

    def statistics(self, player: str | None = None) -> list[LevelStatistics]:
        """One entry for each level and mode that has a finished game, easiest level first."""
        self.name_all_damaged()
        return self.read(lambda it: statistics.read_statistics(it, self.name_damaged, player)) or []

    def unfinished_count(self) -> int:
        return self.read(lambda it: sum(statistics.count_unfinished(it).values())) or 0

    def name_all_damaged(self) -> None:
        for (game_id,) in self.rows(f"SELECT id FROM games WHERE NOT sound LIMIT {_MOST_NAMED}"):
            self.name_damaged(game_id)

    def _newest(self, statuses: tuple[str, ...]) -> dict[str, str]:
        """The status of the last few such games played here, by id. Unsaved ones count too."""
        self.name_all_damaged()
        sql = (
            f"SELECT id, played_at, status FROM games WHERE {LISTED} AND status IN {statuses} "
            f"AND NOT imported AND played_at < ? ORDER BY played_at DESC LIMIT {_MOST_NAMED}"
        )
        with self.database.lock:
            stored = self.rows(sql, time.time() + 2 * _CLOCK_SLACK_SECONDS) or self.rows(sql, inf)
            found = [row for row in stored if not self.is_unsaved(row[0])]
            for game, _base in self._backlog.games.values():
                if game.moves and game.status in statuses:
                    found.append((game.id, game.played_at, game.status))
        found.sort(key=lambda row: row[1], reverse=True)
        return {game_id: status for game_id, _date, status in found}
