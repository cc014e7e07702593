"""The games that the database could not take, until it can."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from sapper.errors import SapperError
from sapper.store import games
from sapper.store.games import Merged, StoredPart
from sapper.store.saved import SavedGame, new_revision

_PATTERN = "unsaved-*.jsonl"


class Unsaved(NamedTuple):
    """A game, and the stored revision that it goes on from."""

    game: SavedGame
    base: int

    def write(self, connection: sqlite3.Connection) -> Merged:
        game = self.game
        if games.write(connection, game, StoredPart(self.base)):
            return Merged.UPDATED
        if game.revision == self.base:  # it has no move that the database lacks
            games.note(connection, game.id, game.seconds, game.advantages)
            return Merged.KNOWN
        return games.merge(connection, game)


def write_beside(folder: Path, unsaved: Iterable[Unsaved]) -> Path:
    """Keep them as an export, for a later run to take in. Raises OSError."""
    from sapper.store.exporting import export_lines, game_record

    # Each has the revision that it goes on from, which is what the later run needs to know.
    records = (game_record(replace(game, revision=base)) for game, base in unsaved)
    path = folder / _PATTERN.replace("*", os.urandom(6).hex())
    draft = path.with_suffix(".tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(export_lines(records))
            file.flush()
            os.fsync(file.fileno())
        return draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def files_beside(folder: Path) -> list[Path]:
    try:
        return sorted(folder.glob(_PATTERN), key=lambda path: path.stat().st_mtime)
    except OSError:
        return []


def read_beside(path: Path) -> list[Unsaved]:
    """Raises a SapperError if the file is damaged."""
    from sapper.store.exporting import read_records

    try:
        with path.open("rb") as file:
            found = [record for record in read_records(file) if isinstance(record, SavedGame)]
    except FileNotFoundError:  # another copy has taken it in
        return []
    except OSError as error:
        raise SapperError(f"cannot be read: {error.strerror}") from None
    return [Unsaved(replace(game, revision=new_revision()), game.revision) for game in found]
