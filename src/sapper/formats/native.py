"""Our own JSON: the versioned replay, and boards as `generate` and `show` print them."""

import json
from collections.abc import Mapping
from typing import Any

from sapper.errors import ParseError, SapperError
from sapper.formats import letters
from sapper.formats.contents import Contents, Shelf
from sapper.game.modes import as_mode
from sapper.game.moves import MAX_SECONDS, Clicks, Move, MoveKind
from sapper.game.replay import Replay
from sapper.rules.checks import check_cell, check_integer, check_type, quoted
from sapper.rules.dealing import as_first_click
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.position import Position

FORMAT = "sapper-replay"
VERSION = 1
MAX_COUNT = 10**12


def replay_to_json(replay: Replay) -> str:
    record = {
        "format": FORMAT,
        "version": VERSION,
        **layout_fields(replay.layout),
        "player": replay.player,
        "seconds": replay.seconds,
        **tally_fields(replay),
        "moves": [[move.kind, *move.cell, move.seconds] for move in replay.moves],
    }
    return json.dumps(record, separators=(",", ":"))


def replay_from_json(text: str) -> Replay:
    return _replay(parse_json(text))


def layout_fields(layout: Layout) -> dict[str, Any]:
    return {"rows": layout.rows, "cols": layout.cols, "mines": layout.mines, "start": layout.start}


def tally_fields(replay: Replay) -> dict[str, Any]:
    """What a replay knows that its moves do not show."""
    return {
        "first_click": replay.first_click,
        "mode": replay.mode,
        "undos": replay.undos,
        "clicks": replay.clicks._asdict(),
    }


def read_tally(record: Mapping[str, Any]) -> dict[str, Any]:
    """The inverse of `tally_fields`, as arguments for a Replay."""
    clicks = check_type(record.get("clicks", {}), dict, '"clicks"')
    return {
        "first_click": as_first_click(record.get("first_click", "safe")),
        "mode": as_mode(record.get("mode", "classic")),
        "undos": _count(record, "undos"),
        "clicks": Clicks(*(_count(clicks, kind) for kind in MoveKind)),
    }


def check_version(record: Mapping[str, Any]) -> None:
    version = check_integer(record.get("version", VERSION), '"version"', 1)
    if version > VERSION:
        raise ParseError(f"this JSON has version {quoted(version)}: it needs a newer sapper")


def read(text: str) -> Shelf:
    try:
        value = parse_json(text)
    except ParseError:
        if (value := letters.printed_rows(text)) is None:
            raise
    if isinstance(value, dict):
        return Shelf.of(_contents(value))
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return Shelf(len(value), lambda index: _contents(value[index]))
    return Shelf.of(letters.from_json(value))


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise ParseError(
            f"damaged JSON: {problem[0].lower()}{problem[1:]}", error.lineno, error.colno
        ) from None
    except RecursionError:
        raise ParseError("damaged JSON: it is nested too deeply") from None
    except ValueError:
        raise ParseError("damaged JSON: a number has thousands of digits") from None


def _contents(record: Any) -> Contents:
    if isinstance(record, dict):
        if record.get("format") == FORMAT:
            return Contents.of_replay("json", _replay(record))
        if "board" in record:
            return letters.from_json(record["board"])
        if "mines" in record or "position" in record:
            check_version(record)
            layout = _layout(record) if "mines" in record else None
            position = Position.parse(record["position"]) if "position" in record else None
            return Contents("json", layout, position)
    raise ParseError(
        'this JSON is not a sapper replay, a matrix, or a board with "rows", "cols" and "mines"'
    )


def _layout(record: Mapping[str, Any]) -> Layout:
    mines = check_type(_required(record, "mines"), list, '"mines"')
    rows, cols = _required(record, "rows"), _required(record, "cols")
    layout = Layout.from_mines(mines, rows, cols, record.get("start"))
    if record.get("mine_count", layout.mine_count) != layout.mine_count:
        raise ParseError(
            f'"mine_count" is {quoted(record["mine_count"])}, but "mines" has {layout.mine_count}'
        )
    return layout


def _replay(record: Any) -> Replay:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise ParseError(f'this JSON is not a sapper replay: it lacks "format": "{FORMAT}"')
    _required(record, "version")
    check_version(record)
    layout = _layout(record)
    entries = check_type(_required(record, "moves"), list, '"moves"')
    return Replay(
        layout,
        [_move(entry, number, layout.level) for number, entry in enumerate(entries, 1)],
        _seconds(_required(record, "seconds")),
        player=check_type(record.get("player", ""), str, '"player"'),
        **read_tally(record),
    )


def _move(entry: Any, number: int, level: Level) -> Move:
    try:
        if not isinstance(entry, list) or len(entry) != 4:
            raise ParseError(f"expected [kind, row, col, seconds], not {quoted(entry)}")
        kind, row, col, seconds = entry
        return Move(kind, check_cell((row, col), level.rows, level.cols), _seconds(seconds))
    except SapperError as error:
        raise ParseError(f"move {number} of the JSON replay: {error}") from None


def _seconds(value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= MAX_SECONDS:
        raise ParseError(f"a time is 0 or more seconds, not {quoted(value)}")
    return float(value) if value > 1 / MAX_SECONDS else 0.0  # or 3BV/s could overflow


def _count(record: Mapping[str, Any], key: str) -> int:
    count = check_integer(record.get(key, 0), f'"{key}"', 0)
    if count > MAX_COUNT:
        raise ParseError(f'"{key}" is absurdly large: {quoted(count)}')
    return count


def _required(record: Mapping[str, Any], key: str) -> Any:
    if key not in record:
        raise ParseError(f'this JSON lacks the key "{key}"')
    return record[key]
