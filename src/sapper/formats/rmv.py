"""RMV 1 and 2, the replays of Viennasweeper."""

import struct
from collections.abc import Iterator

from sapper.formats.binary import Cursor, decode_name
from sapper.formats.evf import first_click_of
from sapper.formats.mouse import CELL_SIZE, NUMBERED, Event, Mouse, Recording, click, middle_of
from sapper.game.moves import MoveKind
from sapper.rules.grid import Cell

_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
# The time shares four bytes with the button bits. Version 1 measures from the window's corner.
_MOUSE = {1: struct.Struct(">IHH"), 2: struct.Struct(">Ihh")}
_ORIGIN = {1: (12, 56), 2: (0, 0)}
_TIMESTAMP = 0
_SHORT_MOVE = 28
_ENDINGS = (15, 16, 17)
_LOOKS = frozenset((*range(9, 15), *range(18, 28)))


def matches(data: bytes) -> bool:
    return data.startswith(b"*rmv")


def read(data: bytes) -> Recording:
    cursor = Cursor(data, "RMV")
    if cursor.take(4) != b"*rmv":
        cursor.fail("it does not begin with *rmv", 4)
    version = cursor.number(2)
    if version not in _SECTIONS:
        cursor.fail(f"the version is {version}, and only 1 and 2 are known", 2)
    cursor.take(4 if version == 1 else 6)  # the program, and a file length that is often wrong
    sizes = {name: cursor.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    sections = {name: cursor.section(name, size) for name, size in sizes.items()}

    player = sections["player"]
    name = decode_name(player.sized()) if sizes["player"] and player.number(2) else ""
    sections["board"].take(4)
    layout = sections["board"].board()
    flags = sections["flags"]
    flagged = [_cell(flags) for _ in range(flags.number(2) if sizes["flags"] else 0)]

    properties = sections["properties"]
    question_marks, _, mode, _ = properties.take(4)
    first_click = first_click_of(mode, properties)
    cell_size = CELL_SIZE if version == 1 else properties.take(3)[2]
    if not cell_size:
        properties.fail("the cell size is 0", 1)

    events = _with_opening(_events(sections["events"], version), flagged, cell_size)
    return Recording(layout, events, name, cell_size, bool(question_marks), first_click)


def _cell(cursor: Cursor) -> Cell:
    col, row = cursor.take(2)
    return row, col


def _with_opening(events: Iterator[Event], flagged: list[Cell], cell_size: int) -> Iterator[Event]:
    """Add what came before the recording began: flags, and the press that starts the game."""
    for cell in flagged:
        yield from click(MoveKind.FLAG, 0, *middle_of(cell, cell_size))
    for event in events:
        kind, time, x, y = event
        if kind is Mouse.LEFT_UP:
            yield Mouse.LEFT_DOWN, time, x, y
        yield event
        if kind is not Mouse.MOVE:
            break
    yield from events


def _events(cursor: Cursor, version: int) -> Iterator[Event]:
    left, top = _ORIGIN[version]
    time = x = y = 0
    while (code := cursor.byte()) not in _ENDINGS:
        if code in NUMBERED:
            time_and_buttons, x, y = cursor.unpack(_MOUSE[version])
            time, x, y = time_and_buttons >> 8, x - left, y - top
            yield NUMBERED[code], time, x, y
        elif code == _SHORT_MOVE and version == 2:
            later, step = cursor.take(2)
            time, x, y = time + later, x + _signed(step >> 4), y + _signed(step & 15)
            yield Mouse.MOVE, time, x, y
        elif code in _LOOKS:
            cursor.take(2)
        elif code == _TIMESTAMP:
            cursor.take(4)
        else:
            cursor.fail(f"unknown event {code}", 1)


def _signed(nibble: int) -> int:
    return nibble - 16 if nibble > 7 else nibble
