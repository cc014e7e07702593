"""Saved games and preferences."""

import os
import sqlite3
import time
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Self

from sapper.game.modes import Mode
from sapper.game.moves import Status
from sapper.game.replay import Replay
from sapper.generator.grading import as_grade
from sapper.rules.dealing import FirstClick
from sapper.rules.level import Level
from sapper.store.database import Database
from sapper.store.saved import SavedGame
from sapper.store.settings import Settings, fits_screen
from sapper.store.statistics import FinishedGame, LevelStatistics, read_recent, read_statistics

FILE_NAME = "sapper.db"

_UNFINISHED = "status IN ('ready', 'playing') AND length(moves) > 0"


class Saving(Enum):
    DONE = auto()
    FAILED = auto()
    OVERTAKEN = auto()  # another copy has saved this game since this one did


def data_folder() -> Path:
    if home := os.environ.get("SAPPER_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (pathlib raises for an unknown user)
    from platformdirs import user_data_path

    return user_data_path("sapper", appauthor=False)


class Store:
    """Safe to share between threads and processes. It never raises: see `take_warnings`."""

    def __init__(self, folder: Path | None = None) -> None:
        self._database = Database((folder or data_folder()) / FILE_NAME)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def take_warnings(self) -> list[str]:
        """What the player should be told about the disk. Each warning is given once."""
        return self._database.take_warnings()

    def save(self, game: SavedGame) -> Saving:
        """Write the game as its next revision, unless the stored one is not `game.revision`."""
        is_over = game.status in (Status.WON, Status.LOST)
        row = game.to_row() | {"revision": game.revision + 1, "counted": is_over}

        def write(connection: sqlite3.Connection) -> Saving:
            stored = connection.execute("SELECT revision FROM games WHERE id = ?", (game.id,))
            if stored.fetchone() not in (None, (game.revision,)):
                return Saving.OVERTAKEN
            # The order of games must hold even if the computer's clock is put back.
            (latest,) = connection.execute("SELECT max(played_at) FROM games").fetchone()
            row["played_at"] = max(time.time(), latest + 1e-3 if isinstance(latest, float) else 0)
            names, values = ", ".join(row), ", ".join(f":{name}" for name in row)
            connection.execute(f"INSERT OR REPLACE INTO games ({names}) VALUES ({values})", row)
            if is_over and game.continues:
                connection.execute("UPDATE games SET counted = 0 WHERE id = ?", (game.continues,))
            return Saving.DONE

        return self._database.write(write) or Saving.FAILED

    def save_clock(self, game_id: str, revision: int, seconds: float) -> None:
        """Note time that has passed without a move."""
        self._database.write(
            lambda connection: connection.execute(
                "UPDATE games SET seconds = max(seconds, ?) WHERE id = ? AND revision = ?",
                (seconds, game_id, revision),
            )
        )

    def game(self, game_id: str, after_revision: int = 0) -> SavedGame | None:
        return self._newest("id = ? AND revision > ?", game_id, after_revision)

    def unfinished_game(self) -> SavedGame | None:
        """The one that was played last."""
        return self._newest(_UNFINISHED)

    def interrupted_game(self) -> SavedGame | None:
        """The unfinished game, if no other has been played since: the one worth offering."""
        return self._newest(f"{_UNFINISHED} AND played_at = (SELECT max(played_at) FROM games)")

    def last_replay(self) -> Replay | None:
        """The replay of the last finished game."""
        saved = self._newest("status IN ('won', 'lost')")
        return saved.replay if saved else None

    def recent_games(self, count: int) -> list[FinishedGame]:
        """The last finished games, the newest first."""
        return self._database.read(lambda connection: read_recent(connection, count)) or []

    def best_seconds(self, settings: Settings, other_than: str = "") -> float | None:
        """The record for a level and mode, leaving one game out."""
        row = self._database.read(
            lambda connection: connection.execute(
                "SELECT min(seconds) FROM games WHERE counted AND level = ? AND mode = ? "
                "AND status = 'won' AND marks = '' "
                "AND rowid IS NOT (SELECT rowid FROM games WHERE id = ?)",
                (str(settings.level), settings.mode, other_than),
            ).fetchone()
        )
        return row[0] if row else None

    def statistics(self) -> list[LevelStatistics]:
        """One entry for each level and mode that has a finished game, easiest level first."""
        return self._database.read(read_statistics) or []

    def preference(self, name: str) -> str | None:
        row = self._database.read(
            lambda connection: connection.execute(
                "SELECT value FROM preferences WHERE name = ?", (name,)
            ).fetchone()
        )
        return str(row[0]) if row else None

    def set_preference(self, name: str, value: str) -> None:
        self._database.write(
            lambda connection: connection.execute(
                "INSERT OR REPLACE INTO preferences VALUES (?, ?)", (name, value)
            )
        )

    def last_settings(self) -> Settings:
        """The level, mode, grade and first-click rule chosen last, for a game on a screen.

        Beginner at first, and after a board that only the prompt game can play.
        """
        with suppress(ValueError):
            level, mode, first_click, grade = (self.preference("settings") or "").split(",")
            settings = Settings(
                Level.parse(level), Mode(mode), as_grade(grade or None), FirstClick(first_click)
            )
            if fits_screen(settings.level):
                return settings
        return Settings()

    def remember_settings(self, settings: Settings) -> None:
        parts = (str(settings.level), settings.mode, settings.first_click, settings.grade or "")
        self.set_preference("settings", ",".join(parts))

    def _newest(self, condition: str, *values: object) -> SavedGame | None:
        def read(connection: sqlite3.Connection) -> SavedGame | None:
            cursor = connection.execute(
                f"SELECT * FROM games WHERE {condition} ORDER BY played_at DESC LIMIT 1", values
            )
            if (row := cursor.fetchone()) is None:
                return None
            names = (column[0] for column in cursor.description)
            try:
                return SavedGame.from_row(dict(zip(names, row, strict=True)))
            except ValueError:
                self._database.warn(f"a game in {self._database.path} is damaged: it is left there")
                return None

        return self._database.read(read)
