"""Reads and writes saved games, within a transaction."""

import sqlite3
from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from sapper.game.replay import dealt_clicks
from sapper.rules.layout import Layout
from sapper.store import daily_rows, rows
from sapper.store.packing import MOVE_BYTES, pack
from sapper.store.rows import Row, advantages_in, insert_row, select_rows, words_of
from sapper.store.saved import Advantage, SavedGame
from sapper.store.schema import LISTED, UNFINISHED

# Called with the id of each damaged game that a query meets and passes over.
OnDamage: TypeAlias = Callable[[object], None]

RACE = "race1"  # the attachment that `play/rival.py` reads
KNOWN = frozenset([Advantage.KNOWN_BOARD])
_SEEN_BEFORE = {Advantage.KNOWN_BOARD, Advantage.PRACTICE}


class StoredPart(NamedTuple):
    """What a save builds on: a revision, and how many of its moves and idle clicks still stand."""

    revision: int = 0
    moves: int = 0
    idle_clicks: int = 0


class SharedState(NamedTuple):
    """Enough of a game to tell what other processes have done with it."""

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
    for row in select_rows(connection, f"SELECT * FROM games WHERE {clause}", *values):
        try:
            game = _game_in(connection, row)
        except (ValueError, TypeError):
            on_damage(row["id"])
        else:
            yield game


def find_all(connection: sqlite3.Connection, clause: str, *values: object) -> list[SavedGame]:
    """Damaged games are passed over in silence: a query that shows them will name them."""
    return list(select(connection, lambda _game_id: None, clause, *values))


def find(
    connection: sqlite3.Connection, game_id: str, on_damage: OnDamage = lambda _game_id: None
) -> SavedGame | None:
    return next(select(connection, on_damage, "id = ?", game_id), None)


def shared_state(connection: sqlite3.Connection, game_id: str) -> SharedState | None:
    """On a daily board, it has the time and help of the whole attempt."""
    row = connection.execute(
        "SELECT revision, max(games.seconds, coalesce(dailies.seconds, 0)), "
        "games.marks || ' ' || coalesce(dailies.marks, '') FROM games "
        f"LEFT JOIN dailies ON dailies.board = games.board AND {daily_rows.GOES_ON} "
        "WHERE id = ? AND sound",
        (game_id,),
    ).fetchone()
    try:
        return SharedState(row[0], row[1], advantages_in(row[2])) if row else None
    except ValueError:
        return None


def write(connection: sqlite3.Connection, game: SavedGame, base: StoredPart) -> bool:
    """Save the game's next revision. False, with nothing written, if another was quicker."""
    stored = shared_state(connection, game.id)
    if stored and stored.revision != base.revision:
        return False
    if stored:  # a time of 0 is that of a game undone to its start
        game = game.seen(stored.seconds if game.seconds else 0, stored.advantages)
    elif base.revision:  # it was deleted or damaged, so the record of any help is lost
        game = game.seen(0, KNOWN)
    if stored and base.moves and not game.is_over:
        _update(connection, game.id, rows.changing_columns(game))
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
        if game.moves and game.advantages & _SEEN_BEFORE:
            for layout in filter(None, {game.layout, game.settings.board}):
                note_on_layout(connection, layout, KNOWN, but=game.id)
    daily_rows.follow(connection, game)
    return True


def put(connection: sqlite3.Connection, game: SavedGame) -> None:
    """Write all of a game. Columns that `to_row` does not give keep their values."""
    row = rows.to_row(game)
    row["dealt_clicks"] = dealt_clicks(game.layout, game.moves) if game.layout else 0
    if _update(connection, game.id, {name: row[name] for name in row if name != "id"}):
        for table in ("changes", "summaries", "searched_games", "mistakes"):
            connection.execute(f"DELETE FROM {table} WHERE game = ?", (game.id,))
    else:
        insert_row(connection, "games", row)
    attach(connection, game.id, game.attachments)
    if game.is_over and game.continues:
        connection.execute(
            "UPDATE games SET counted = 0 WHERE (id = ?1 OR version_of = ?1) AND status = 'lost'",
            (game.continues,),
        )


def attach(connection: sqlite3.Connection, game_id: str, attachments: Mapping[str, bytes]) -> None:
    for name, data in attachments.items():
        connection.execute("REPLACE INTO attachments VALUES (?, ?, ?)", (game_id, name, data))


def delete(connection: sqlite3.Connection, game_id: str) -> bool:
    return connection.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount > 0


def note(
    connection: sqlite3.Connection,
    game_id: str,
    seconds: float,
    advantages: frozenset[Advantage],
    paused: bool | None = None,
) -> None:
    """Add time, help or a pause to an unfinished game, whatever its revision."""
    if stored := shared_state(connection, game_id):
        where = "WHERE id = ?1 AND status IN ('ready', 'playing')"
        connection.execute(
            "UPDATE games SET marks = ?3, paused = coalesce(?4, paused), "
            "seconds = CASE status WHEN 'playing' THEN max(seconds, ?2) ELSE seconds END "
            f"{where} AND (seconds < ?2 OR marks <> ?3 OR paused <> ?4)",
            (game_id, seconds, words_of(stored.advantages | advantages), paused),
        )
        for (board,) in connection.execute(f"SELECT board FROM games {where}", (game_id,)):
            daily_rows.note(connection, board, seconds, advantages)


def note_on_layout(
    connection: sqlite3.Connection, layout: Layout, advantages: frozenset[Advantage], but: str = ""
) -> None:
    """What is learnt of these mines in one game is an advantage in every unfinished one on them."""
    clause = f"{UNFINISHED} AND level = ? AND bbbv = ? AND id <> ?"
    for game in find_all(connection, clause, str(layout.level), layout.bbbv, but):
        if game.layout and game.layout.mines == layout.mines:
            note(connection, game.id, 0, advantages)
    daily_rows.note(connection, layout.code, 0, advantages)


def latest_date(connection: sqlite3.Connection, before: float) -> float:
    """Of the games played here."""
    row = connection.execute(
        f"SELECT played_at FROM games WHERE {LISTED} AND NOT imported "
        "AND played_at < ? ORDER BY played_at DESC LIMIT 1",
        (before,),
    ).fetchone()
    return float(row[0]) if row else 0.0


def _update(connection: sqlite3.Connection, game_id: str, row: Row) -> bool:
    changes = ", ".join(f"{name} = ?" for name in row)
    cursor = connection.execute(
        f"UPDATE games SET {changes} WHERE id = ?", (*row.values(), game_id)
    )
    return cursor.rowcount > 0


def _game_in(connection: sqlite3.Connection, row: Row) -> SavedGame:
    from sapper.store.row_types import game_from  # cattrs would add 40 ms to every start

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
    attached = connection.execute("SELECT name, data FROM attachments WHERE game = ?", (row["id"],))
    parts = {"moves": bytes(moves), "idle_clicks": b"".join(idle_clicks)}
    return game_from(row | parts | {"attachments": dict(attached)})
