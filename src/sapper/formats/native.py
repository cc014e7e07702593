"""Our own JSON: the versioned replay, and boards as `generate` and `show` print them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias, TypeVar

import numpy as np

from sapper.errors import LimitExceeded, ParseError, SapperError, reading
from sapper.formats import letters, minegauler
from sapper.formats.contents import Contents, Entries
from sapper.formats.dates import iso_date
from sapper.formats.safe_json import parse_json
from sapper.formats.text.cells import without_decoration
from sapper.game.details import Details
from sapper.game.modes import Mode
from sapper.game.moves import MAX_SECONDS, Clicks, Move, MoveKind, check_seconds
from sapper.game.pointer import Track
from sapper.game.replay import Replay, details_of, with_details
from sapper.game.variants import Variant
from sapper.i18n import _
from sapper.rules.checks import check_cell, quoted
from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.position import Position
from sapper.typed import Rule, between, matching, validated

FORMAT = "sapper-replay"
VERSION = 1
MAX_MINES = 5_000_000  # about as many as a file has room for
MAX_COUNT = 10**12
_COMPACT = (",", ":")

_Record = TypeVar("_Record")
_Count: TypeAlias = Annotated[int, between(0, MAX_COUNT)]
_Version: TypeAlias = Annotated[int, Rule("a version from 1", lambda it: it >= 1)]
# Its items are checked as they are used: cattrs would gather millions of faults before it stopped.
_LongList: TypeAlias = list[Any]


@dataclass
class _Versioned:
    version: _Version = VERSION


@dataclass(kw_only=True)
class _BoardRecord:
    rows: _Count
    cols: _Count
    mines: _LongList
    start: Cell | None = None
    mine_count: float | None = None  # it is only compared, so 10.0 will do

    def layout(self) -> Layout:
        layout = Layout.from_mines(self.mines, self.rows, self.cols, self.start)
        if self.mine_count not in (None, found := layout.mine_count):
            raise ParseError(f'"mine_count" is {self.mine_count:.15g}, but "mines" has {found}')
        return layout


@dataclass(kw_only=True)
class Tally:
    """What a replay knows that its moves do not show. `tally_fields` writes it."""

    first_click: FirstClick = FirstClick.SAFE
    mode: Mode = Mode.CLASSIC
    undos: _Count = 0
    clicks: dict[str, _Count] = field(default_factory=dict)

    def replay_of(
        self, layout: Layout, moves: Sequence[Move], seconds: float, player: str
    ) -> Replay:
        return Replay(
            layout,
            moves,
            seconds,
            undos=self.undos,
            clicks=Clicks(*(self.clicks.get(kind, 0) for kind in MoveKind)),
            first_click=self.first_click,
            mode=self.mode,
            player=player,
        )


@dataclass(kw_only=True)
class _DetailsRecord:
    variant: Variant | None = None
    played_at: str | None = None
    hinted: bool = False
    idle_clicks: _LongList = field(default_factory=list)
    pointer: _LongList = field(default_factory=list)
    buttons: Annotated[str, matching("[0-7]*", "a digit from 0 to 7 for each step")] | None = None

    def details(self, level: Level) -> Details:
        idle_clicks = _moves(self.idle_clicks, "idle click", level)
        played_at, track = iso_date(self.played_at or ""), _track(self.pointer, self.buttons)
        return Details(self.variant, played_at, idle_clicks, track, self.hinted)


@dataclass(kw_only=True)
class _ReplayRecord(_BoardRecord, Tally, _DetailsRecord):
    version: _Version
    moves: _LongList
    seconds: Annotated[float, between(0, int(MAX_SECONDS), "seconds")]
    player: Annotated[str, Rule("text")] = ""  # whatever a Replay holds, lone surrogates too

    def replay(self) -> Replay:
        layout = self.layout()
        moves, seconds = _moves(self.moves, "move", layout.level), _seconds(self.seconds)
        replay = self.replay_of(layout, moves, seconds, self.player)
        return with_details(replay, self.details(layout.level))


def read(text: str) -> Entries:
    value = parse_json(text)
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return Entries(len(value), lambda index: _contents(value[index]))
    return Entries.of(_contents(value))


def replay_from_json(text: str) -> Replay:
    return _contents(parse_json(text)).as_replay()


def details_from_json(text: str, level: Level) -> Details:
    return as_record(parse_json(text), _DetailsRecord).details(level)


def as_record(value: object, kind: type[_Record]) -> _Record:
    """The version is checked first, since a later one may have another shape."""
    if (version := _checked(value, _Versioned).version) > VERSION:
        raise ParseError(
            _("this has version {version}: it needs a newer sapper", version=quoted(version))
        )
    return _checked(value, kind)


def _checked(value: object, kind: type[_Record]) -> _Record:
    with reading("JSON"):
        return validated(value, kind, "$", ignore_extra=True)


def replay_to_json(replay: Replay) -> str:
    record = {
        "format": FORMAT,
        "version": VERSION,
        **layout_fields(replay.layout),
        "player": replay.player,
        "seconds": replay.seconds,
        **tally_fields(replay),
        "moves": _move_entries(replay.moves),
        **_details_fields(details_of(replay)),
    }
    return json.dumps(record, separators=_COMPACT)


def layout_fields(layout: Layout) -> dict[str, Any]:
    """Raises LimitExceeded, before listing the mines, if no file could hold the list."""
    if layout.mine_count > MAX_MINES:
        message = _("JSON holds at most {count} mines: write layout text (.txt)", count=MAX_MINES)
        raise LimitExceeded(message)
    return {"rows": layout.rows, "cols": layout.cols, "mines": layout.mines, "start": layout.start}


def tally_fields(replay: Replay) -> dict[str, Any]:
    """What a replay knows that its moves do not show."""
    return {
        "first_click": replay.first_click,
        "mode": replay.mode,
        "undos": replay.undos,
        "clicks": replay.clicks._asdict(),
    }


def details_to_json(details: Details) -> str | None:
    """For a store that keeps the moves by itself. None if there is nothing to keep."""
    fields = _details_fields(details)
    return json.dumps({"version": VERSION} | fields, separators=_COMPACT) if fields else None


def _move_entries(moves: Iterable[Move]) -> list[list[Any]]:
    return [[move.kind, *move.cell, move.seconds] for move in moves]


def _details_fields(details: Details) -> dict[str, Any]:
    pointer = details.pointer
    fields: dict[str, Any] = {
        "variant": details.variant,
        "hinted": details.hinted,
        "played_at": details.played_at and details.played_at.isoformat(),
        "idle_clicks": _move_entries(details.idle_clicks),
    }
    if pointer is not None:
        fields["pointer"] = np.diff(pointer[:, :3], axis=0, prepend=0).ravel().tolist()
        fields["buttons"] = "".join(map(str, pointer[:, 3].tolist()))
    return {key: value for key, value in fields.items() if value}


def _contents(value: object) -> Contents:
    match value:
        case {"format": format} if format == FORMAT:
            record = as_record(value, _ReplayRecord)
            with reading("JSON"):
                return Contents.of_replay("json", record.replay())
        case dict() if "mine_coords" in value:
            return Contents("mgb", minegauler.read(value))
        case {"board": list(rows)}:
            return letters.from_text(without_decoration(json.dumps(rows)))
        case dict() if "mines" in value or "position" in value:
            board = as_record(value, _BoardRecord if "mines" in value else _Versioned)
            with reading("JSON"):
                layout = board.layout() if isinstance(board, _BoardRecord) else None
            position = Position.parse(value["position"]) if "position" in value else None
            return Contents("json", layout, position)
    raise ParseError(
        _('this JSON is not a sapper replay, a matrix, or a board with "rows", "cols" and "mines"')
    )


def _moves(entries: list[Any], name: str, level: Level) -> tuple[Move, ...]:
    moves: list[Move] = []
    try:
        for entry in entries:
            if not isinstance(entry, list) or len(entry) != 4:
                raise ParseError(f"expected [kind, row, col, seconds], not {quoted(entry)}")
            kind, row, col, seconds = entry
            cell = check_cell((row, col), level.rows, level.cols)
            moves.append(Move(kind, cell, _seconds(seconds)))
    except SapperError as error:
        raise ParseError(f"{name} {len(moves) + 1} of the JSON replay: {error}") from None
    return tuple(moves)


def _track(steps: list[Any], buttons: str | None) -> Track | None:
    are_whole = all(type(step) is int and abs(step) <= MAX_COUNT for step in steps)
    if not are_whole or len(steps) % 3 or min(steps[::3], default=0) < 0:
        raise ParseError('"pointer" must be whole numbers in threes: milliseconds later, x and y')
    held = "0" * (len(steps) // 3) if buttons is None else buttons
    if len(held) * 3 != len(steps):
        raise ParseError('"buttons" must have a digit from 0 to 7 for each step of "pointer"')
    places = np.array(steps, np.int64).reshape(-1, 3).cumsum(axis=0)
    return np.column_stack([places, list(map(int, held))]) if steps else None


def _seconds(value: Any) -> float:
    seconds = check_seconds(value, "a time")
    return seconds if seconds > 1 / MAX_SECONDS else 0.0  # or 3BV/s could overflow
