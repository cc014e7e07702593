"""Moves data into and out of a store: exports, and other programs' replays."""

import os
import sqlite3
import time
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import IO

from sapper.errors import InvalidArgument, SapperError
from sapper.formats import detection, disk
from sapper.formats.contents import Entries
from sapper.formats.files import extension_of, naming
from sapper.formats.native import details_to_json
from sapper.game.replay import Replay, details_of
from sapper.game.variants import Variant
from sapper.store import games
from sapper.store.database import StoreUnusable
from sapper.store.exporting import GZIP_BITS, all_records, export_lines, is_export, merge_export
from sapper.store.games import Merged
from sapper.store.packing import pack
from sapper.store.rows import Row, storable
from sapper.store.saved import Advantage, Origin, SavedGame
from sapper.store.settings import Settings
from sapper.store.store import Store

_LONGEST_NAME = 200
_BATCH = 100


@dataclass
class Imported:
    """What became of the games so far, and why each file or game that was skipped was."""

    games: Counter[Merged] = field(default_factory=Counter)
    exports: int = 0
    skipped: list[str] = field(default_factory=list)


def export(store: Store, write: Callable[[Iterator[bytes]], object], gzipped: bool) -> int:
    """Hand the export to `write` piece by piece, and return the number of games in it."""
    count: int | None = None

    def counted(records: Iterable[Row]) -> Iterator[Row]:
        nonlocal count
        for record in records:
            count = (count or 0) + (record["table"] == "games")
            yield record

    def send(records: Iterable[Row]) -> None:
        nonlocal count
        if count is not None:  # an empty export must not take the place of a good one
            raise StoreUnusable("nothing is exported, since the saved games proved damaged")
        count = 0
        lines = export_lines(counted(records))
        write(_gzipped(lines) if gzipped else lines)

    store.name_all_damaged()
    if store.database.exists():
        store.database.run(lambda it: send(all_records(it, store.name_damaged)), writing=False)
    else:
        send([])
    return count or 0


def import_file(
    store: Store,
    file: IO[bytes],
    name: str,
    date: float | None,
    tally: Imported,
    show: Callable[[float], object] = lambda _part: None,
) -> None:
    """An export, whole or not at all; or each replay of a file that can be read.

    `date` is for a replay that does not tell its own, and `show` is told the part that is done.
    Raises a SapperError if nothing of the file is taken.
    """
    store.name_all_damaged()
    size = file.seek(0, os.SEEK_END)
    if not is_export(file):
        with naming(name):
            disk.check_file_size(size)
            entries = detection.read(file.read(), extension_of(name))
        _import_replays(store, entries, name, date, tally)
        return

    def merge(connection: sqlite3.Connection) -> Counter[Merged]:
        with naming(name):
            return merge_export(connection, file, lambda: show(file.tell() / size))

    tally.games += store.database.run(merge, writing=True)
    tally.exports += 1


def _import_replays(
    store: Store, entries: Entries, name: str, date: float | None, tally: Imported
) -> None:
    def write(connection: sqlite3.Connection) -> Counter[Merged]:
        return Counter(games.merge(connection, game) for game in found)

    for first in range(0, entries.size, _BATCH):
        found = []
        for index in range(first, min(first + _BATCH, entries.size)):
            label = name if entries.size == 1 else f"{name}#{index + 1}"
            try:
                with naming(label):
                    found.append(_as_saved(entries.read(index).as_replay(), label, date))
            except SapperError as error:
                tally.skipped.append(str(error))
        if found:
            tally.games += store.database.run(write, writing=True)


def _as_saved(replay: Replay, path: str, date: float | None) -> SavedGame:
    if not replay.moves:
        raise InvalidArgument("this replay holds no moves")
    details, now = details_of(replay), time.time()
    if details.played_at:
        with suppress(OverflowError, OSError, ValueError):  # a year that the platform cannot count
            date = details.played_at.timestamp()
    player = storable(replay.player[:_LONGEST_NAME])
    packed_details = zlib.compress((details_to_json(details) or "{}").encode())
    advantages = {Advantage.UNDO} if replay.undos else set()
    if details.variant in (Variant.KNOWN_BOARD, Variant.CHEAT):
        advantages.add(Advantage.KNOWN_BOARD)
    return SavedGame(
        # Named after what was played, so that it is found under any file name.
        id=games.id_from([replay.layout.code.encode(), pack(replay.moves), player.encode()]),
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
        origin=Origin(player, storable(PurePath(path).name[-_LONGEST_NAME:]), packed_details),
    )


def _gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packer = zlib.compressobj(3, wbits=GZIP_BITS)
    yield from map(packer.compress, pieces)
    yield packer.flush()
