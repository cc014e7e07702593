"""Another program's replay as a saved game."""

import sqlite3
import time
import zlib
from contextlib import suppress
from pathlib import PurePath

from sapper.errors import InvalidArgument
from sapper.formats.native import details_to_json
from sapper.game.replay import Replay, details_of
from sapper.game.variants import Variant
from sapper.i18n import _
from sapper.store import games, merging
from sapper.store.games import KNOWN, Merged
from sapper.store.packing import pack
from sapper.store.saved import Advantage, Origin, SavedGame
from sapper.store.settings import Settings

_LONGEST_NAME = 200


def add_replay(game: SavedGame, connection: sqlite3.Connection) -> Merged:
    assert game.layout is not None
    games.note_on_layout(connection, game.layout, KNOWN)  # its review shows the mines
    if merging.twins_of(connection, game, imported=True):
        return Merged.KNOWN
    return merging.merge(connection, game)


def as_saved(replay: Replay, path: str, date: float | None) -> SavedGame:
    """`date` is for a replay that does not tell its own."""
    if not replay.moves:
        raise InvalidArgument(_("this replay holds no moves"))
    details, now = details_of(replay), time.time()
    if details.played_at:
        with suppress(OverflowError, OSError, ValueError):  # a year that the platform cannot count
            date = details.played_at.timestamp()
    player = _storable(replay.player[:_LONGEST_NAME])
    packed_details = zlib.compress((details_to_json(details) or "{}").encode())
    advantages = {Advantage.UNDO} if replay.undos else set()
    if details.hinted:
        advantages.add(Advantage.HINTS)
    if details.variant in (Variant.KNOWN_BOARD, Variant.CHEAT):
        advantages.add(Advantage.KNOWN_BOARD)
    return SavedGame(
        # Named after what was played, so that it is found under any file name.
        id=merging.id_from([replay.layout.code.encode(), pack(replay.moves), player.encode()]),
        played_at=now if date is None else min(max(date, 0.0), now),
        settings=Settings(replay.layout.level, replay.mode, first_click=replay.first_click),
        layout=replay.layout,
        moves=replay.moves,
        status=replay.status,
        seconds=replay.seconds,
        undos=replay.undos,
        clicks=replay.clicks,
        bbbv_solved=replay.bbbv_solved,
        advantages=frozenset(advantages),
        origin=Origin(player, _storable(PurePath(path).name[-_LONGEST_NAME:]), packed_details),
    )


def _storable(text: str) -> str:
    """SQLite takes only UTF-8, which has no lone surrogates."""
    return text.encode(errors="replace").decode()
