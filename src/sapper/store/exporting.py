"""All of a player's data as one file of JSON lines, and its merging into a store.

The first line names the format and its version, each next one is a row of a table, and the last
counts the rows, so that a file cut short is never taken for a whole one.
"""

import base64
import codecs
import gzip
import io
import json
import math
import re
import sqlite3
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, Any, NamedTuple

from sapper.errors import LimitExceeded, ParseError
from sapper.rules.checks import quoted
from sapper.store import games
from sapper.store.games import Merged, OnDamage
from sapper.store.rows import Row, from_row, storable, to_row
from sapper.store.saved import SavedGame
from sapper.store.trainer_schema import MERGE_DAILIES

FORMAT = "sapper-export"
VERSION = 1
GZIP_BITS = 31  # what tells zlib to use that format
MAX_LINE_CHARACTERS = 64 * 2**20

_GAMES = "games"
_BINARY_COLUMNS = ("moves", "idle_clicks", "details")
_GZIP_MAGIC = b"\x1f\x8b"
_FORMAT_KEY = re.compile(rb'"format"\s*:\s*"%s"' % FORMAT.encode())
_TYPES: dict[str, tuple[type, ...]] = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float)}


@dataclass(frozen=True)
class ExportedTable:
    """A table of TEXT, INTEGER and REAL columns that travels beside the games.

    `on_conflict` is the SQL for a row whose key is there already. `check` raises ValueError for a
    row whose values have the right types and still make no sense.
    """

    name: str
    on_conflict: str = "DO NOTHING"
    check: Callable[[Row], object] = lambda _row: None


TABLES = (
    ExportedTable("preferences"),
    ExportedTable("attempts"),
    ExportedTable("dailies", MERGE_DAILIES),
)


class TableRow(NamedTuple):
    table: ExportedTable
    values: Row
    line: int


# Writing


def all_records(connection: sqlite3.Connection, on_damage: OnDamage) -> Iterator[Row]:
    yield from map(game_record, games.select(connection, on_damage, "move_count <> 0"))
    for table in TABLES:
        columns = _columns(connection, table)
        for values in connection.execute(f"SELECT {', '.join(columns)} FROM {table.name}"):
            row = dict(zip(columns, values, strict=True))
            try:
                _check(row, table, columns)
            except ValueError:  # it would make the whole file be refused
                continue
            yield {"table": table.name, "row": row}


def game_record(game: SavedGame) -> Row:
    row = to_row(game)
    for name in _BINARY_COLUMNS:
        row[name] = None if row[name] is None else base64.b64encode(row[name]).decode()
    return {"table": _GAMES, "row": row}


def export_lines(records: Iterable[Row]) -> Iterator[bytes]:
    yield _line({"format": FORMAT, "version": VERSION})
    count = 0
    for record in records:
        count += 1
        yield _line(record)
    yield _line({"rows": count})


def _line(record: Row) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


# Reading


def is_export(file: IO[bytes]) -> bool:
    """Whether the file begins as one does. It is left at its start."""
    file.seek(0)
    start = file.read(4096)
    file.seek(0)
    if start.startswith(_GZIP_MAGIC):
        with suppress(zlib.error):
            start = zlib.decompressobj(GZIP_BITS).decompress(start, 4096)
    return _FORMAT_KEY.search(start.replace(b"\0", b"")[:200]) is not None


def read_records(file: IO[bytes]) -> Iterator[SavedGame | TableRow]:
    """From the start of a file that may be gzipped. Raises ParseError where it is damaged."""
    objects = _objects(file)
    _, header = next(objects, (1, {}))
    if header.get("format") != FORMAT:
        raise ParseError("this is not a file that `sapper export` wrote")
    if header.get("version") != VERSION:
        version = quoted(header.get("version"))
        raise ParseError(f"this export has version {version}: it needs a newer sapper")
    for count, (line, record) in enumerate(objects):
        if "rows" in record:
            if record["rows"] != count:
                raise ParseError(f"the export had {quoted(record['rows'])} rows, and has {count}")
            if more := next(objects, None):
                raise ParseError("the export goes on after its end", more[0])
            return
        yield _read_record(record, line)
    raise ParseError("the export is cut short")


def merge_export(
    connection: sqlite3.Connection, file: IO[bytes], on_row: Callable[[], object]
) -> Counter[Merged]:
    """Count what became of the games. If this raises, the caller takes back all that it did."""
    counts: Counter[Merged] = Counter()
    columns = {table: _columns(connection, table) for table in TABLES}
    for record in read_records(file):
        on_row()
        if isinstance(record, SavedGame):
            counts[games.merge(connection, record)] += 1
        else:
            _merge_row(connection, record, columns[record.table])
    return counts


def _objects(file: IO[bytes]) -> Iterator[tuple[int, Row]]:
    """Each line that is not blank, with its number."""
    file.seek(0)
    is_packed = file.read(2) == _GZIP_MAGIC
    file.seek(0)
    stream: Any = gzip.GzipFile(fileobj=file) if is_packed else file
    try:
        is_wide = stream.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
        stream.seek(0)
        text = io.TextIOWrapper(stream, "utf-16" if is_wide else "utf-8-sig")
        try:
            lines = iter(partial(text.readline, MAX_LINE_CHARACTERS + 1), "")
            for number, line in enumerate(lines, 1):
                if line.strip("\x1a \t\r\n"):
                    yield number, _parse(line, number)
        finally:
            if not stream.closed:
                text.detach()  # the file is the caller's to close
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
        raise ParseError("the export is damaged or cut short") from None
    except OSError as error:
        raise ParseError(f"cannot be read: {error.strerror}") from None


def _parse(line: str, number: int) -> Row:
    if len(line) > MAX_LINE_CHARACTERS:
        raise LimitExceeded(f"line {number} is longer than {MAX_LINE_CHARACTERS >> 20} MB")
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ParseError("the export is damaged or cut short", number)
    return record


def _read_record(record: Row, line: int) -> SavedGame | TableRow:
    name, row = record.get("table"), record.get("row")
    table = next((table for table in TABLES if table.name == name), None)
    if not isinstance(row, dict) or not (table or name == _GAMES):
        raise ParseError("this is no row of a table that sapper knows", line)
    if table:
        return TableRow(table, row, line)
    try:
        for column in _BINARY_COLUMNS:
            if isinstance(row.get(column), str):
                row[column] = base64.b64decode(row[column], validate=True)
        return from_row(row)
    except ValueError as error:
        raise ParseError(f"a game is damaged: {error}", line) from None


def _merge_row(
    connection: sqlite3.Connection, record: TableRow, columns: Mapping[str, str]
) -> None:
    table, row, line = record
    try:
        _check(row, table, columns)
        connection.execute(
            f"INSERT INTO {table.name} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT {table.on_conflict}",
            tuple(row.values()),
        )
    except (ValueError, OverflowError, sqlite3.IntegrityError) as error:
        raise ParseError(f"a row of {table.name} is damaged: {error}", line) from None


def _columns(connection: sqlite3.Connection, table: ExportedTable) -> dict[str, str]:
    """The type of each."""
    return dict(connection.execute("SELECT name, type FROM pragma_table_info(?)", (table.name,)))


def _check(row: Row, table: ExportedTable, columns: Mapping[str, str]) -> None:
    if row.keys() != columns.keys():
        raise ValueError(f"its columns are not {', '.join(columns)}")
    for name, value in row.items():
        is_right = value is None or type(value) in _TYPES[columns[name]]
        is_right &= not isinstance(value, float) or math.isfinite(value)
        is_right &= not isinstance(value, str) or value == storable(value)
        if not is_right:
            raise ValueError(f"its '{name}' is {quoted(value)}")
    table.check(row)
