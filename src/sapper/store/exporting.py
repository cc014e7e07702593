"""All of a player's data as one file of JSON lines.

The first line names the format and its version, each next one is a row of a table, and the last
counts the rows, so that a file cut short is never taken for a whole one.
"""

import gzip
import io
import json
import re
import sqlite3
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import IO, Any

from sapper.errors import LimitExceeded, ParseError, damaged
from sapper.formats.decoding import decode, identify
from sapper.i18n import _
from sapper.rules.checks import quoted
from sapper.store.records import TABLES, Record, TableRow
from sapper.store.row_types import check_row, game_from
from sapper.store.rows import Row, insert_row, to_row
from sapper.store.saved import SavedGame
from sapper.store.schema import blank_database

FORMAT = "sapper-export"
VERSION = 2
GZIP_BITS = 31  # what tells zlib to use that format
MAX_LINE_CHARACTERS = 64 * 2**20

_GAMES = "games"
_BINARY_COLUMNS = ("moves", "idle_clicks", "details")
_ADDED_IN_VERSION_2: dict[str, Row] = {
    _GAMES: {"version_of": None, "attachments": {}},
    "dailies": {"ended_at": None},
}
_GZIP = "application/gzip"
_FORMAT_KEY = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


def export_lines(records: Iterable[Record]) -> Iterator[bytes]:
    yield _line({"format": FORMAT, "version": VERSION})
    count = 0
    for record in records:
        count += 1
        if isinstance(record, SavedGame):
            record = TableRow(_GAMES, to_row(record) | {"attachments": record.attachments})
        yield _line({"table": record.table, "row": record.values})
    yield _line({"rows": count})


def _line(record: Row) -> bytes:
    text = json.dumps(record, separators=(",", ":"), default=lambda it: b64encode(it).decode())
    return text.encode() + b"\n"


def is_export(file: IO[bytes]) -> bool:
    """Whether the file begins as one does. It is left at its start."""
    file.seek(0)
    start = file.read(4096)
    file.seek(0)
    if identify(start).media_type == _GZIP:
        with suppress(zlib.error):
            start = zlib.decompressobj(GZIP_BITS).decompress(start, 4096)
    return _FORMAT_KEY.search(decode(start)[:200]) is not None


def read_records(file: IO[bytes]) -> Iterator[Record]:
    """From the start of a file that may be gzipped. Raises ParseError where it is damaged."""
    objects = _objects(file)
    _number, header = next(objects, (1, {}))
    if header.get("format") != FORMAT:
        raise ParseError(_("this is not a file that `sapper export` wrote"))
    if header.get("version") not in range(1, VERSION + 1):
        version = quoted(header.get("version"))
        raise ParseError(_("this has version {version}: it needs a newer sapper", version=version))
    with closing(blank_database()) as blank:
        for count, (line, record) in enumerate(objects):
            if "rows" in record:
                if record["rows"] != count:
                    raise damaged(FORMAT, f"it had {quoted(record['rows'])} rows, and has {count}")
                if more := next(objects, None):
                    raise damaged(FORMAT, "it goes on after its end", more[0])
                return
            yield _read_record(blank, record, line)
    raise ParseError(_("the export is damaged or cut short"))


def _objects(file: IO[bytes]) -> Iterator[tuple[int, Row]]:
    """Each line that is not blank, with its number."""
    file.seek(0)
    is_packed = identify(file.read(4096)).media_type == _GZIP
    file.seek(0)
    stream: Any = gzip.GzipFile(fileobj=file) if is_packed else file
    try:
        encoding = identify(stream.read(4096)).encoding
        stream.seek(0)
        text = io.TextIOWrapper(stream, encoding)
        try:
            lines = iter(partial(text.readline, MAX_LINE_CHARACTERS + 1), "")
            for number, line in enumerate(lines, 1):
                if line.strip("\x1a \t\r\n"):
                    yield number, _parse(line, number)
        finally:
            if not stream.closed:
                text.detach()  # the file is the caller's to close
    except (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError):
        raise ParseError(_("the export is damaged or cut short")) from None
    except OSError as error:
        raise ParseError(_("cannot be read: {cause}", cause=error.strerror)) from None


def _parse(line: str, number: int) -> Row:
    if len(line) > MAX_LINE_CHARACTERS:
        raise LimitExceeded(
            _("line {line} is longer than {size} MB", line=number, size=MAX_LINE_CHARACTERS >> 20)
        )
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ParseError(_("the export is damaged or cut short"), number)
    return record


def _read_record(blank: sqlite3.Connection, record: Row, line: int) -> Record:
    table, row = record.get("table"), record.get("row")
    if not isinstance(row, dict) or table not in (_GAMES, *TABLES):
        raise damaged(FORMAT, "this is no row of a table that sapper knows", line)
    row = _ADDED_IN_VERSION_2.get(table, {}) | row
    try:
        if table != _GAMES:
            check_row(table, row)
            insert_row(blank, table, row)  # the table's own constraints judge the values
            blank.rollback()
            return TableRow(table, row)
        _decode_bytes(row, _BINARY_COLUMNS)
        if isinstance(attached := row["attachments"], dict):
            _decode_bytes(attached, attached.keys())
        return game_from(row)
    except (ValueError, sqlite3.IntegrityError) as error:
        raise damaged(FORMAT, f"a row of {table}: {error}", line) from None


def _decode_bytes(row: Row, names: Iterable[str]) -> None:
    for name in names:
        if isinstance(row.get(name), str):
            row[name] = b64decode(row[name], validate=True)
