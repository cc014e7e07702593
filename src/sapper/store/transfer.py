"""Moves data into and out of a store: exports, databases, and other programs' replays.

The generators here do a short step for each item that is asked of them, and hold no transaction or
lock in between. So play goes on beside them, whether they run on a thread or take turns with it.
"""

import os
import sqlite3
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import IO, Any, TypeVar

from sapper.errors import SapperError
from sapper.formats import detection, disk
from sapper.formats.contents import Entries
from sapper.formats.files import extension_of, naming
from sapper.i18n import _
from sapper.store import records, salvage
from sapper.store.database import StoreUnusable
from sapper.store.exporting import GZIP_BITS, export_lines, is_export, read_records
from sapper.store.games import Merged
from sapper.store.players import claim_key
from sapper.store.records import Record
from sapper.store.replays import add_replay, as_saved
from sapper.store.saved import SavedGame
from sapper.store.store import Store

_STEP = 10  # records in one transaction: few enough that a move never waits long behind it

Item = TypeVar("Item")


@dataclass
class Imported:
    """What became of the games so far. `skipped` has the reason for each file or game left out.

    `rows` counts new and changed results, by their table, and `exports` the exports and
    databases that were read. `players` has the name of each replay's player, by its `claim_key`.
    """

    games: Counter[Merged] = field(default_factory=Counter)
    rows: Counter[str] = field(default_factory=Counter)
    exports: int = 0
    players: dict[str, str] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)

    @contextmanager
    def skipping(self) -> Iterator[None]:
        """A fault in what is read stops only this block. One in the store stops the import."""
        try:
            yield
        except StoreUnusable:
            raise
        except SapperError as error:
            self.skipped.append(str(error))


def export_pieces(
    store: Store, gzipped: bool, tally: Counter[str] | None = None
) -> Iterator[bytes]:
    """The export. Its games are counted in `tally["games"]`. Raises StoreUnusable."""
    database = store.database
    file_id = None

    def read(work: Callable[[sqlite3.Connection], Any]) -> Any:
        nonlocal file_id
        result = database.run(work, writing=False)
        if file_id not in (None, database.file_id):
            raise StoreUnusable(_("the saved games proved damaged, and were mended: export again"))
        file_id = database.file_id
        return result

    def counted() -> Iterator[Record]:
        for record in records.stored_records(read, store.name_damaged):
            if tally is not None and isinstance(record, SavedGame) and record.moves:
                tally["games"] += 1
            yield record

    store.name_all_damaged()
    lines = export_lines(counted() if database.exists() else ())
    packer = zlib.compressobj(3, wbits=GZIP_BITS)
    yield from map(packer.compress, lines) if gzipped else lines
    if gzipped:
        yield packer.flush()


def count_lacking(store: Store, file: IO[bytes]) -> tuple[int, int]:
    """How many games, and how many other results, an export has that the store does not.

    Games that were deleted on purpose do not count. Raises ParseError.
    """
    is_game: Counter[bool] = Counter()
    for record in filter(records.is_progress, read_records(file)):
        if not store.read(partial(records.holds, record=record)):
            is_game[isinstance(record, SavedGame)] += 1
    return is_game[True], is_game[False]


def import_steps(
    store: Store, file: IO[bytes], name: str, date: float | None, tally: Imported
) -> Iterator[float]:
    """Take in a file, and yield the part of it that is done, where that can be told.

    A damaged export adds nothing. Of a database or a file of replays, all that can be read is
    added. `date` is for a replay that does not tell its own. Raises a SapperError.
    """
    store.name_all_damaged()
    size = file.seek(0, os.SEEK_END)
    if salvage.is_database(file):
        yield from _import_database(store, file, name, tally)
    elif is_export(file):
        for _step in _in_steps(_named(name, read_records(file))):  # only to check it all
            yield file.tell() / size / 2
        for step in _in_steps(_named(name, read_records(file))):
            _merge(store, step, tally)
            yield (1 + file.tell() / size) / 2
        tally.exports += 1
    else:
        with naming(name):
            disk.check_file_size(size)
            entries = detection.read(file.read(), extension_of(name))
        yield from _import_replays(store, entries, name, date, tally)
    store.database.checkpoint()


def _in_steps(items: Iterator[Item]) -> Iterator[list[Item]]:
    while step := list(islice(items, _STEP)):
        yield step


def _named(name: str, items: Iterator[Item]) -> Iterator[Item]:
    """Put the file's name before errors in reading it, but not before those of the store."""
    with naming(name), disk.read_errors():
        yield from items


def _merge(store: Store, step: list[Record], tally: Imported) -> None:
    outcomes = store.database.run(
        lambda it: [records.merge_record(it, record) for record in step], writing=True
    )
    for record, outcome in zip(step, outcomes, strict=True):
        if isinstance(record, SavedGame):
            tally.games.update([outcome] if record.moves else [])
        elif outcome is not Merged.KNOWN and records.is_progress(record):
            tally.rows[record.table] += 1


def _import_database(store: Store, file: IO[bytes], name: str, tally: Imported) -> Iterator[float]:
    def on_damage(_game_id: object) -> None:
        tally.skipped.append(_("{file}: a game is damaged", file=name))

    def on_loss() -> None:
        tally.skipped.append(_("{file}: a part of it is damaged, and cannot be read", file=name))

    for step in _in_steps(_named(name, salvage.readable_records(file, on_damage, on_loss))):
        if found := list(filter(None, step)):
            _merge(store, found, tally)
        yield 0.5 if found else 0.0
    tally.exports += 1


def _import_replays(
    store: Store, entries: Entries, name: str, date: float | None, tally: Imported
) -> Iterator[float]:
    for index in range(entries.size):
        label = name if entries.size == 1 else f"{name}#{index + 1}"
        with tally.skipping():
            with naming(label):
                game = as_saved(entries.read(index).as_replay(), label, date)
            tally.games[store.database.run(partial(add_replay, game), writing=True)] += 1
            player = game.origin.player if game.origin else ""
            tally.players[claim_key(player, game.id)] = player
        yield (index + 1) / entries.size
