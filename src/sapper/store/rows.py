"""Rows as dicts, and a saved game as a row of `games`, which is also how an export holds it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from sapper.rules.checks import check_choice
from sapper.store.options import entries_of
from sapper.store.packing import pack
from sapper.store.saved import Advantage, SavedGame
from sapper.store.settings import Settings

Row: TypeAlias = dict[str, Any]

OPTION_COLUMNS = ("level", "mode", "grade", "first_click")
OPTIONS = "options1"  # the name of an attachment


def select_rows(connection: sqlite3.Connection, sql: str, *values: object) -> Iterator[Row]:
    cursor = connection.execute(sql, values)
    names = [column[0] for column in cursor.description]
    return (dict(zip(names, row, strict=True)) for row in cursor)


def insert_row(connection: sqlite3.Connection, table: str, row: Row, verb: str = "INSERT") -> None:
    names, places = ", ".join(row), ", ".join("?" * len(row))
    connection.execute(f"{verb} INTO {table} ({names}) VALUES ({places})", [*row.values()])


def words_of(advantages: Iterable[str]) -> str:
    """As the database holds them."""
    return " ".join(sorted(advantages))


def advantages_in(words: str) -> frozenset[Advantage]:
    return frozenset(check_choice(Advantage, word, "kind of help") for word in words.split())


def options_attachment(settings: Settings) -> dict[str, bytes]:
    """The options that have no column, as JSON, if the player has changed any."""
    defaults = entries_of(Settings())
    changed = {
        name: entry
        for name, entry in entries_of(settings).items()
        if name not in OPTION_COLUMNS and entry != defaults[name]
    }
    return {OPTIONS: json.dumps(changed).encode()} if changed else {}


def changing_columns(game: SavedGame) -> Row:
    """What a move can change, but for the moves themselves."""
    return {
        "revision": game.revision,
        "played_at": game.played_at,
        "counted": int(game.is_counted),
        "seed": str(game.seed),  # SQLite's integers are one bit too short
        "marks": words_of(game.advantages),
        "status": game.status,
        "seconds": game.seconds,
        "paused": int(game.paused),
        "undos": game.undos,
        "reveals": game.clicks.reveal,
        "flags": game.clicks.flag,
        "chords": game.clicks.chord,
        "move_count": len(game.moves),
        "bbbv": game.layout.bbbv if game.layout else None,
        "bbbv_solved": game.bbbv_solved,
        "layout": game.layout.code if game.layout else None,
    }


def to_row(game: SavedGame) -> Row:
    settings, origin = game.settings, game.origin
    return {
        "id": game.id,
        "continues": game.continues,
        "version_of": game.version_of,
        "level": str(settings.level),
        "mode": settings.mode,
        "grade": settings.grade,
        "first_click": settings.first_click,
        "seed_given": int(settings.seed is not None),
        "board": settings.board.code if settings.board else None,
        **changing_columns(game),
        "imported": int(origin is not None),
        "player": origin.player if origin else "",
        "source": origin.file if origin else "",
        "details": origin.details if origin else None,
        "moves": pack(game.moves),
        "idle_clicks": pack(game.idle_clicks),
    }
