"""The types that a row must have when it is read from a database or an export.

Each function raises InvalidArgument, which names the column at fault.
"""

from contextlib import closing
from dataclasses import dataclass, field, make_dataclass
from functools import cache
from typing import Annotated, Any, TypeAlias

from sapper.errors import InvalidArgument
from sapper.game.modes import Mode
from sapper.game.moves import Clicks, Status
from sapper.generator.grading import Grade
from sapper.rules.checks import check_seed
from sapper.rules.dealing import FirstClick
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.store.packing import PackedMoves
from sapper.store.rows import Row, advantages_in, select_rows
from sapper.store.saved import Origin, SavedGame
from sapper.store.schema import blank_database
from sapper.store.settings import Settings
from sapper.typed import between, matching, validated

Id: TypeAlias = Annotated[str, matching("[0-9a-f]{8,64}", "a game's id")]
Count: TypeAlias = Annotated[int, between(0, 10**15)]

_SQL_TYPES: dict[str, Any] = {
    "TEXT": str,
    "REAL": float,
    "INTEGER": Annotated[int, between(-(2**63), 2**63 - 1)],
}


@dataclass
class GameRow:
    """The columns of `games`, and a game's attachments. The first export lacks the last two."""

    id: Id
    revision: Count
    continues: Id | None
    played_at: Annotated[float, between(0, 10**10, "a date")]
    counted: int
    level: str
    mode: Mode
    grade: Grade | None
    first_click: FirstClick
    seed: Annotated[str, matching("[0-9]{1,20}", "a seed")]
    seed_given: int
    marks: str
    status: Status
    seconds: Annotated[float, between(0, 10**15, "a time")]
    paused: int
    undos: Count
    reveals: Count
    flags: Count
    chords: Count
    move_count: Count
    bbbv_solved: Count | None
    board: str | None
    layout: str | None
    moves: bytes
    idle_clicks: bytes
    imported: int
    player: str
    source: str
    details: bytes | None
    version_of: Id | None = None
    attachments: dict[str, bytes] = field(default_factory=dict)


def game_from(values: Row) -> SavedGame:
    row = validated(values, GameRow, "game", ignore_extra=True)
    level, seed = Level.parse(row.level), check_seed(int(row.seed))
    board, layout = (None if it is None else Layout.parse(it) for it in (row.board, row.layout))
    moves = PackedMoves(row.moves, level)
    is_begun = row.status is not Status.READY or moves.has_reveals
    if any(it and it.level != level for it in (board, layout)) or (is_begun and not layout):
        raise InvalidArgument("its 'layout' or 'board' does not go with it")
    if len(moves) != row.move_count or (row.imported and row.details is None):
        raise InvalidArgument("its moves do not go with it")
    given_seed = seed if row.seed_given else None
    return SavedGame(
        id=row.id,
        revision=row.revision,
        played_at=row.played_at,
        settings=Settings(level, row.mode, row.grade, row.first_click, given_seed, board),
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


def check_row(table: str, row: Row) -> None:
    """Of a table without blobs. It must have its key; the table's constraints judge the rest."""
    validated(row, _row_type(table), table)


@cache
def columns_of(table: str) -> list[Row]:
    """Each has its `name`, its `type`, and in `pk` its place in the key or 0."""
    with closing(blank_database()) as blank:
        return list(select_rows(blank, "SELECT * FROM pragma_table_info(?)", table))


@cache
def _row_type(table: str) -> type:
    fields = [
        (it["name"], kind) if it["pk"] else (it["name"], kind | None, None)
        for it in columns_of(table)
        for kind in [_SQL_TYPES[it["type"]]]
    ]
    return make_dataclass(table, fields, kw_only=True)
