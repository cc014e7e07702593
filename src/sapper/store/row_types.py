"""Checks a row from a database or an export against the types of its table's columns."""

from contextlib import closing
from dataclasses import make_dataclass
from functools import cache
from typing import Annotated, Any

from sapper.errors import InvalidArgument
from sapper.formats.safe_json import parse_json
from sapper.game.moves import Clicks, Status
from sapper.rules.checks import check_seed
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.store.options import known_values
from sapper.store.packing import PackedMoves
from sapper.store.rows import OPTION_COLUMNS, OPTIONS, Row, advantages_in, select_rows
from sapper.store.saved import Origin, SavedGame
from sapper.store.schema import blank_database
from sapper.store.settings import Settings
from sapper.typed import between, matching, validated

_ID = Annotated[str, matching("[0-9a-f]{8,64}", "a game's id")]
_COUNT = Annotated[int, between(0, 10**15)]
_SQL_TYPES: dict[str, Any] = {"TEXT": str, "REAL": float, "INTEGER": _COUNT, "BLOB": bytes}
# The columns of `games` that allow less than their SQL type. The rest are checked by parsing them.
_GAME_TYPES: dict[str, Any] = {
    "id": _ID,
    "continues": _ID | None,
    "version_of": _ID | None,
    "played_at": Annotated[float, between(0, 10**10, "a date")],
    "seed": Annotated[str, matching("[0-9]{1,20}", "a seed")],
    "status": Status,
    "seconds": Annotated[float, between(0, 10**15, "a time")],
    "attachments": dict[str, bytes],
}


def check_row(table: str, row: Row) -> None:
    """Raises InvalidArgument, which names the column at fault."""
    validated(row, _row_type(table), table)


def game_from(values: Row) -> SavedGame:
    """Raises InvalidArgument."""
    row: Any = validated(values, _row_type("games"), "games", ignore_extra=True)
    level, seed = Level.parse(row.level), check_seed(int(row.seed))
    board, layout = (None if it is None else Layout.parse(it) for it in (row.board, row.layout))
    moves = PackedMoves(row.moves, level)
    is_begun = row.status is not Status.READY or moves.has_reveals
    if any(it and it.level != level for it in (board, layout)) or (is_begun and not layout):
        raise InvalidArgument("its 'layout' or 'board' does not go with it")
    if len(moves) != row.move_count or (row.imported and row.details is None):
        raise InvalidArgument("its moves do not go with it")
    options = _attached_options(row.attachments) | {it: getattr(row, it) for it in OPTION_COLUMNS}
    return SavedGame(
        id=row.id,
        revision=row.revision,
        played_at=row.played_at,
        settings=Settings(**options, seed=seed if row.seed_given else None, board=board),
        seed=seed,
        layout=layout,
        moves=moves,
        idle_clicks=PackedMoves(row.idle_clicks, level, in_time_order=False),
        status=row.status,
        seconds=row.seconds,
        undos=row.undos,
        clicks=Clicks(row.reveals, row.flags, row.chords),
        bbbv_solved=row.bbbv_solved,
        advantages=advantages_in(row.marks),
        paused=bool(row.paused),
        continues=row.continues,
        is_replaced=row.status is Status.LOST and not row.counted,
        origin=Origin(row.player, row.source, row.details or b"") if row.imported else None,
        version_of=row.version_of,
        attachments=row.attachments,
    )


def _attached_options(attachments: dict[str, bytes]) -> dict[str, Any]:
    try:
        return known_values(Settings, parse_json(attachments[OPTIONS].decode()))
    except (KeyError, ValueError):  # the game is whole without them
        return {}


@cache
def table_columns() -> dict[str, list[Row]]:
    """By table. Each has `name`, `type`, `notnull`, and in `pk` its place in the key or 0."""
    with closing(blank_database()) as blank:
        return {
            table: list(select_rows(blank, "SELECT * FROM pragma_table_info(?)", table))
            for (table,) in blank.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        }


@cache
def _row_type(table: str) -> type:
    types = {
        it["name"]: kind if it["notnull"] or it["pk"] else kind | None
        for it in table_columns()[table]
        for kind in [_SQL_TYPES[it["type"]]]
    }
    if table == "games":
        types |= _GAME_TYPES
        del types["sound"], types["dealt_clicks"]  # they follow from the rest, and are not exported
    return make_dataclass(table, types.items())
