"""Reads and writes saved games, within a transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from sapper.rules.layout import Layout
from sapper.store.packing import MOVE_BYTES, pack
from sapper.store.rows import (
    LATEST_DATE,
    Row,
    advantages_in,
    changing_columns,
    from_row,
    marks_of,
    to_row,
)
from sapper.store.saved import ID_BYTES, Advantage, SavedGame
from sapper.store.schema import LISTED, UNFINISHED

# Called with the id of each damaged game that a query meets and passes over.
OnDamage: TypeAlias = Callable[[object], None]

_SEEN_BEFORE = {Advantage.KNOWN_BOARD, Advantage.PRACTICE}


class StoredPart(NamedTuple):
    """What a save builds on: a revision, and how many of its moves and idle clicks still stand."""

    revision: int = 0
    moves: int = 0
    idle_clicks: int = 0


class SharedState(NamedTuple):
    """Enough of a game to tell what other copies have done with it."""

    revision: int
    seconds: float
    advantages: frozenset[Advantage]


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    COPIED = auto()  # it has gone another way than the stored game, and is kept beside it


def select(
    connection: sqlite3.Connection, on_damage: OnDamage, clause: str, *values: object
) -> Iterator[SavedGame]:
    """The games that a WHERE clause picks."""
    cursor = connection.execute(f"SELECT * FROM games WHERE {clause}", values)
    names = [column[0] for column in cursor.description]
    for found in cursor:
        row = dict(zip(names, found, strict=True))
        try:
            game = from_row(_with_changes(connection, row))
        except (ValueError, TypeError):
            on_damage(row["id"])
        else:
            yield game


def find(connection: sqlite3.Connection, on_damage: OnDamage, game_id: str) -> SavedGame | None:
    return next(select(connection, on_damage, "id = ?", game_id), None)


def shared_state(connection: sqlite3.Connection, game_id: str) -> SharedState | None:
    row = connection.execute(
        "SELECT revision, seconds, marks FROM games WHERE id = ? AND sound", (game_id,)
    ).fetchone()
    try:
        return SharedState(row[0], row[1], advantages_in(row[2])) if row else None
    except ValueError:
        return None


def write(connection: sqlite3.Connection, game: SavedGame, base: StoredPart) -> bool:
    """Save the game's next revision. False, with nothing written, if another copy was quicker."""
    stored = shared_state(connection, game.id)
    if stored and stored.revision != base.revision:
        return False
    if stored:  # a time of 0 is that of a game undone to its start
        game = game.seen(stored.seconds if game.seconds else 0, stored.advantages)
    if stored and base.moves and not game.is_over:
        _update(connection, game.id, changing_columns(game))
        connection.execute(
            "INSERT INTO changes SELECT ?1, coalesce(max(number), 0) + 1, ?2, ?3, ?4 "
            "FROM changes WHERE game = ?1",
            (
                game.id,
                base.moves,
                pack(game.moves[base.moves :]),
                pack(game.idle_clicks[base.idle_clicks :]),
            ),
        )
    else:
        put(connection, game)
        if game.layout and game.moves and game.advantages & _SEEN_BEFORE:
            mark_known(connection, game.layout, but=game.id)
    return True


def put(connection: sqlite3.Connection, game: SavedGame) -> None:
    """Write all of a game. Columns that are not ours keep their values."""
    row = to_row(game)
    if _update(connection, game.id, {name: row[name] for name in row if name != "id"}):
        for table in ("changes", "summaries"):
            connection.execute(f"DELETE FROM {table} WHERE game = ?", (game.id,))
    else:
        names, places = ", ".join(row), ", ".join("?" * len(row))
        connection.execute(f"INSERT INTO games ({names}) VALUES ({places})", tuple(row.values()))
    if game.is_over and game.continues:
        connection.execute(
            "UPDATE games SET counted = 0 WHERE id = ? AND status = 'lost'", (game.continues,)
        )


def note(
    connection: sqlite3.Connection,
    game_id: str,
    seconds: float,
    advantages: frozenset[Advantage],
    paused: bool | None = None,
) -> None:
    """Add to an unfinished game what is no move, whatever its revision. See `SavedGame.seen`."""
    if stored := shared_state(connection, game_id):
        connection.execute(
            "UPDATE games SET seconds = iif(status = 'playing', max(seconds, ?2), seconds), "
            "marks = ?3, paused = coalesce(?4, paused) "
            "WHERE id = ?1 AND status IN ('ready', 'playing') "
            "AND (seconds < ?2 OR marks <> ?3 OR paused <> ?4)",
            (game_id, seconds, marks_of(stored.advantages | advantages), paused),
        )


def mark_known(connection: sqlite3.Connection, layout: Layout, but: str = "") -> None:
    """These mines are being seen, so no unfinished game on them can set a record."""
    clause = f"{UNFINISHED} AND level = ? AND bbbv = ? AND id <> ?"
    alike = select(connection, _ignore, clause, str(layout.level), layout.bbbv, but)
    for game in list(alike):
        if game.layout and game.layout.mines == layout.mines:
            note(connection, game.id, 0, frozenset([Advantage.KNOWN_BOARD]))


def merge(connection: sqlite3.Connection, game: SavedGame) -> Merged:
    """Take in a game from elsewhere, so that no move is lost and a second time adds nothing."""
    stored = find(connection, _ignore, game.id)
    if stored is None:  # or damaged, and so mended
        put(connection, game)
        return Merged.ADDED
    if _goes_on_from(stored, game):
        note(connection, game.id, game.seconds, game.advantages)
        return Merged.KNOWN
    if _goes_on_from(game, stored):
        put(connection, game.seen(stored.seconds, stored.advantages))
        return Merged.UPDATED
    # Named after its moves, so that it is found the next time.
    copy_id = id_from([game.id.encode(), pack(game.moves)])
    if shared_state(connection, copy_id):
        return Merged.KNOWN
    put(connection, replace(game, id=copy_id, advantages=game.advantages | {Advantage.KNOWN_BOARD}))
    if game.layout:
        mark_known(connection, game.layout)
    return Merged.COPIED


def id_from(parts: Iterable[bytes]) -> str:
    import hashlib  # slow to load, and no game needs it

    return hashlib.sha256(b"\0".join(parts)).digest()[:ID_BYTES].hex()


def latest_date(connection: sqlite3.Connection) -> float:
    """Of the games played here. One with an absurd date must not drag later ones along."""
    row = connection.execute(
        f"SELECT played_at FROM games WHERE {LISTED} AND NOT imported "
        f"AND played_at < {LATEST_DATE / 2} ORDER BY played_at DESC LIMIT 1"
    ).fetchone()
    return float(row[0]) if row else 0.0


def _goes_on_from(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether `later` has all that was played in `earlier`."""
    return later.undos >= earlier.undos and pack(later.moves).startswith(pack(earlier.moves))


def _update(connection: sqlite3.Connection, game_id: str, row: Row) -> bool:
    changes = ", ".join(f"{name} = ?" for name in row)
    cursor = connection.execute(
        f"UPDATE games SET {changes} WHERE id = ?", (*row.values(), game_id)
    )
    return cursor.rowcount > 0


def _with_changes(connection: sqlite3.Connection, row: Row) -> Row:
    if not row["sound"]:
        raise ValueError("the row fails the table's checks")
    changes = connection.execute(
        "SELECT kept, moves, idle_clicks FROM changes WHERE game = ? ORDER BY number", (row["id"],)
    )
    moves, idle_clicks = bytearray(row["moves"]), [row["idle_clicks"]]
    for kept, added, idle in changes:
        del moves[kept * MOVE_BYTES :]
        moves += added
        idle_clicks.append(idle)
    return row | {"moves": bytes(moves), "idle_clicks": b"".join(idle_clicks)}


def _ignore(_game_id: object) -> None:
    """A query that shows the game will name it."""
