"""What travels between stores, by export, import or salvage: games, and rows of some tables.

The other tables are caches, which are worked out again.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from sapper.errors import InvalidArgument
from sapper.store import daily_rows, games, merging
from sapper.store.games import Merged, OnDamage
from sapper.store.row_types import check_row, table_columns
from sapper.store.rows import Row, insert_row, select_rows
from sapper.store.saved import SavedGame

# Few enough that a move never waits long behind a step.
_GAMES_IN_STEP, _ROWS_IN_STEP = 5, 500

# For each table, what makes one row of a stored and an incoming one with the same key. For two
# stores to agree, their order must not matter to it. With None, the stored row stays.
TABLES: dict[str, Callable[[Row, Row], Row] | None] = {
    "preferences": None,
    "attempts": None,
    "dailies": daily_rows.join,
    "players": lambda *rows: max(rows, key=lambda it: (it["changed_at"], it["is_me"])),
    "deletions": None,
}


class TableRow(NamedTuple):
    table: str
    values: Row


Record: TypeAlias = SavedGame | TableRow
# Runs a piece of work in a transaction of its own.
Run: TypeAlias = Callable[[Callable[[sqlite3.Connection], Any]], Any]


def stored_records(run: Run, on_damage: OnDamage) -> Iterator[Record]:
    """All that a store holds, read in short transactions. Damaged rows are left out."""
    last = 0
    while step := run(partial(_games_after, last, on_damage)):
        last, found = step
        yield from found
    for table in TABLES:
        for offset in count(0, _ROWS_IN_STEP):
            rows = run(partial(_rows, table, "1 LIMIT ? OFFSET ?", [_ROWS_IN_STEP, offset]))
            yield from (TableRow(table, row) for row in rows if _is_sound(table, row))
            if len(rows) < _ROWS_IN_STEP:
                break


def merge_record(connection: sqlite3.Connection, record: Record) -> Merged:
    if isinstance(record, SavedGame):
        return merging.merge(connection, record)
    table, row = record
    if table == "deletions" and merging.merge_deletion(connection, row):
        return Merged.KNOWN
    stored = _stored_row(connection, record)
    if stored and _is_sound(table, stored):
        row = join(stored, row) if (join := TABLES[table]) else stored
    if row == stored:
        return Merged.KNOWN
    insert_row(connection, table, row, "REPLACE")
    return Merged.UPDATED if stored else Merged.ADDED


def is_progress(record: Record) -> bool:
    """Whether it is something that the player has done, unlike a choice or an unplayed board."""
    if isinstance(record, SavedGame):
        return bool(record.moves)
    is_played_daily = record.table == "dailies" and record.values["status"] != "unplayed"
    return is_played_daily or record.table == "attempts"


def holds(connection: sqlite3.Connection, record: Record) -> bool:
    if isinstance(record, SavedGame):
        return merging.holds(connection, record)
    return _stored_row(connection, record) is not None


def _is_sound(table: str, row: Row) -> bool:
    with suppress(InvalidArgument):
        check_row(table, row)
        return True
    return False


def _games_after(
    rowid: int, on_damage: OnDamage, connection: sqlite3.Connection
) -> tuple[int, list[SavedGame]] | None:
    """The next step's last rowid and its games. One undone to its start has help to record."""
    step = "SELECT rowid AS number FROM games WHERE rowid > ? ORDER BY rowid LIMIT ?"
    sql = f"SELECT max(number) FROM ({step})"
    (last,) = connection.execute(sql, (rowid, _GAMES_IN_STEP)).fetchone()
    if last is None or last <= rowid:
        return None
    clause = "rowid > ? AND rowid <= ? AND (move_count <> 0 OR undos <> 0)"
    return last, list(games.select(connection, on_damage, clause, rowid, last))


def _stored_row(connection: sqlite3.Connection, record: TableRow) -> Row | None:
    key = [it["name"] for it in table_columns()[record.table] if it["pk"]]
    clause = " AND ".join(f"{name} = ?" for name in key)
    found = _rows(record.table, clause, [record.values[name] for name in key], connection)
    return found[0] if found else None


def _rows(table: str, clause: str, values: list[Any], connection: sqlite3.Connection) -> list[Row]:
    names = ", ".join(it["name"] for it in table_columns()[table])
    return list(select_rows(connection, f"SELECT {names} FROM {table} WHERE {clause}", *values))
