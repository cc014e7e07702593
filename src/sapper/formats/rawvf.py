"""RAWVF, the replay as text that the community's tools exchange."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TypeAlias

import numpy as np

from sapper.errors import ParseError, SapperError
from sapper.formats import native
from sapper.formats.binary import decode_name
from sapper.formats.contents import Contents
from sapper.formats.mouse import CELL_SIZE, Event, Mouse, Recording, click, middle_of, play_back
from sapper.game.moves import MoveKind
from sapper.game.replay import Replay
from sapper.rules.checks import check_type, quoted
from sapper.rules.dealing import FirstClick
from sapper.rules.layout import Layout
from sapper.rules.level import Level
from sapper.rules.printable import printable
from sapper.rules.text import decode, write_board

_SIGNATURE = re.compile(r"^[ \t]*(?:rawvf_version|width|board)[ \t]*:", re.I | re.M)
_NAMES = "|".join(Mouse).encode()
_EVENT = re.compile(
    rb"(-?\d{1,9}(?:[.,]\d{1,20})?)\s+(%b)\s+(?:-?\d+\s+-?\d+\s*)?" % _NAMES
    + rb"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)",
    re.I,
)
# A line that only begins like an event: the name of one, or nothing but the time.
_BROKEN_EVENT = re.compile(rb"\S+\s+(?:%b)\b|-?[\d.,]+(?:\s+[lmrs])?$" % _NAMES, re.I)
_KEYS = {"width", "height", "mines", "marks", "questionmarks", "squaresize", "player", "level"}
_KEYS |= {"mode", "sapper", "board"}
_KINDS = {kind.encode(): kind for kind in Mouse}
_LEVEL_NAMES = {
    Level(8, 8, 10): "beginner",
    Level(16, 16, 40): "intermediate",
    Level(16, 30, 99): "expert",
}

_Lines: TypeAlias = Iterator[tuple[int, bytes]]
_Header: TypeAlias = dict[str, tuple[int, bytes]]


def matches(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def read(data: bytes) -> Recording:
    lines = _lines(data)
    header = _header(lines)
    for key, value in (("mode", "cheat"), ("level", "marathon")):
        if _word(header, key) == value:
            raise ParseError(
                f"this RAWVF game has other rules ({value}), so it cannot be replayed",
                header[key][0],
            )
    layout = _board(lines, header)
    return Recording(
        layout,
        _events(lines),
        decode_name(header.get("player", (0, b""))[1]),
        _number(header, "SquareSize", 1) if "squaresize" in header else CELL_SIZE,
        "on" in (_word(header, "marks"), _word(header, "questionmarks")),
        FirstClick.ANY if _word(header, "mode") == "upk" else FirstClick.SAFE,
    )


def read_contents(data: bytes) -> Contents:
    """Play a file back, and restore what `write_replay` could not say in mouse events."""
    replay = play_back(read(data))
    number, line = _header(_lines(data)).get("sapper", (0, b""))
    if not line:
        return Contents.of_replay("rawvf", replay, partial(read, data))
    try:
        extra = check_type(native.parse_json(line.decode("latin-1")), dict, "it")
        native.check_version(extra)
        layout = replay.layout.with_start(extra.get("start"))
        moves = replay.moves[1:] if extra.get("dealt_open") else replay.moves
        tally = native.read_tally(extra)
        return Contents.of_replay("rawvf", replace(replay, layout=layout, moves=moves, **tally))
    except SapperError as error:
        raise _damage(f"the Sapper line is wrong: {error}", number) from None


def write_replay(replay: Replay) -> bytes:
    """A replay has no mouse path, so each move is a click in the middle of its cell."""
    start = replay.layout.start
    dealt_open = start is not None and replay._beginning().open_count > 0
    moves = [(move.kind, move.cell, move.seconds) for move in replay.moves]
    if start and dealt_open:
        moves.insert(0, (MoveKind.REVEAL, start, 0.0))
    events = [
        event
        for kind, cell, seconds in moves
        for event in click(kind, round(seconds * 1000), *middle_of(cell, CELL_SIZE))
    ]
    if events and (end := round(replay.seconds * 1000)) > events[-1][1]:
        events.append((Mouse.MOVE, end, *events[-1][2:]))
    extra = {"version": native.VERSION, "start": start, "dealt_open": dealt_open}
    line = json.dumps(extra | native.tally_fields(replay))
    return write(Recording(replay.layout, events, replay.player), replay, f"Sapper: {line}")


def write(recording: Recording, replay: Replay, *more_header: str) -> bytes:
    """Write every event of a recording, whose outcome is `replay`."""
    layout, size = recording.layout, recording.cell_size
    header = [
        "RawVF_Version: Rev5",
        "Program: sapper",
        f"Player: {printable(recording.player)}",
        f"Level: {_LEVEL_NAMES.get(layout.level, 'custom')}",
        f"Width: {layout.cols}",
        f"Height: {layout.rows}",
        f"Mines: {layout.mine_count}",
        f"Marks: {'on' if recording.question_marks else 'off'}",
        f"SquareSize: {size}",
        f"Mode: {'upk' if recording.first_click is FirstClick.ANY else 'classic'}",
        f"Time: {replay.seconds:.3f}",
        f"BBBV: {layout.bbbv}",
        *more_header,
        "Board:",
        write_board(layout._is_mine.view(np.uint8), "0*"),
        "Events:\n",
    ]
    text = io.StringIO()
    text.write("\n".join(header))
    for kind, time, x, y in recording.events:
        text.write(f"{time / 1000:.3f} {kind} {x // size + 1} {y // size + 1} ({x} {y})\n")
    return text.getvalue().encode()


def _lines(data: bytes) -> _Lines:
    """The lines that are not blank, as bytes: a name may be in any encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data[:2]:
        data = decode(data).encode()
    if b"\n" not in data:  # otherwise a lone CR is a stray one inside a header line
        data = data.replace(b"\r", b"\n")
    for number, line in enumerate(io.BytesIO(data.removeprefix(codecs.BOM_UTF8)), 1):
        if line := line.strip():
            yield number, line


def _header(lines: _Lines) -> _Header:
    header: _Header = {}
    number = 1
    for number, line in lines:
        name, colon, value = line.partition(b":")
        if colon and (key := name.strip().lower().decode("latin-1")) in _KEYS:
            header[key] = number, value.strip()
        if "board" in header:
            return header
    raise _damage("the file ends before the line Board:", number)


def _word(header: _Header, key: str) -> str:
    return header.get(key, (0, b""))[1].lower().decode("latin-1")


def _number(header: _Header, key: str, least: int) -> int:
    if key.lower() not in header:
        raise _damage(f"there is no line {key}: above the board", header["board"][0])
    word = _word(header, key.lower())
    if not re.fullmatch(r"[0-9]{1,20}", word) or int(word) < least:
        raise _damage(
            f"{key} must be a number from {least}, not {quoted(word)}", header[key.lower()][0]
        )
    return int(word)


def _board(lines: _Lines, header: _Header) -> Layout:
    number = header["board"][0]
    sizes = _number(header, "Height", 1), _number(header, "Width", 1), _number(header, "Mines", 0)
    try:
        level = Level(*sizes)
    except SapperError as error:
        raise type(error)(f"line {header['mines'][0]}: in this RAWVF header, {error}") from None
    cells = bytearray()
    for row in range(level.rows):
        number, line = next(lines, (number, b""))
        if not line:
            raise _damage(f"the board ends after {row} rows", number)
        if len(line) != level.cols:
            raise _damage(f"this row has {len(line)} cells, but Width is {level.cols}", number)
        cells += line
    if (found := cells.count(b"*")) != level.mine_count:
        raise _damage(f"Mines is {level.mine_count}, but the board has {found}", header["mines"][0])
    is_mine = np.frombuffer(cells, np.uint8).reshape(level.rows, level.cols) == ord("*")
    return Layout._from_mask(is_mine)


def _events(lines: _Lines) -> Iterator[Event]:
    for number, line in lines:
        if event := _EVENT.match(line):
            seconds, name, x, y = event.groups()
            time = round(float(seconds.replace(b",", b".")) * 1000)
            yield _KINDS[name.lower()], time, int(x), int(y)
        elif _BROKEN_EVENT.match(line):
            shown = quoted(line[:60].decode("latin-1"))
            raise _damage(f"expected an event such as 0.140 lr (36 6), not {shown}", number)


def _damage(problem: str, number: int) -> ParseError:
    return ParseError(f"damaged or cut-off RAWVF: {problem}", number)
