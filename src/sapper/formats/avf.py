"""AVF, the replays of Minesweeper Arbiter and FreeSweeper."""

import re
import struct
from collections.abc import Iterator

import numpy as np

from sapper.formats.binary import Cursor, decode_name
from sapper.formats.mouse import Event, Mouse, Recording
from sapper.rules.level import Level

_LEVELS = {3: Level(8, 8, 10), 4: Level(16, 16, 40), 5: Level(16, 30, 99)}
_CUSTOM = 6
_FREESWEEPER = 0
_MARKS_ON = 17
_BRACKET = re.compile(rb"\[[0-3]\|")
# An event's second byte is the high one of x, and the first event's third is 0 seconds plus 1.
_FIRST_EVENT = re.compile(rb".[\x00\x01]\x01", re.S)
_RECORD = struct.Struct("8B")
_KINDS = {
    1: Mouse.MOVE,
    3: Mouse.LEFT_DOWN,
    11: Mouse.SHIFT_LEFT_DOWN,
    9: Mouse.RIGHT_DOWN,
    33: Mouse.MIDDLE_DOWN,
    **dict.fromkeys((5, 21), Mouse.LEFT_UP),
    **dict.fromkeys((17, 145), Mouse.RIGHT_UP),
    **dict.fromkeys((65, 193), Mouse.MIDDLE_UP),
}


def matches(data: bytes) -> bool:
    return len(data) > 5 and data[5] in (*_LEVELS, _CUSTOM) and bool(_BRACKET.search(data))


def read(data: bytes) -> Recording:
    cursor = Cursor(data, "AVF")
    version = cursor.take(5)[0]
    layout = cursor.mine_list(_level(cursor), first=1, row_first=True)

    cursor.part = "description of the game"
    _seek(cursor, _BRACKET)
    question_marks = data[cursor.at - 2] == _MARKS_ON
    cursor.until(b"]")

    cursor.part = "events"
    _seek(cursor, _FIRST_EVENT)
    count = _count_events(cursor)
    records = cursor.section("events", count * _RECORD.size)

    cursor.part = "closing text"
    cursor.until(b"cs=")
    thousandths = cursor.take(count) if version == _FREESWEEPER else bytes(count)
    cursor.take(17)
    if version == _FREESWEEPER:
        cursor.until(b"\r")
    events = _events(records, thousandths)
    return Recording(layout, events, _player(cursor), question_marks=question_marks)


def _level(cursor: Cursor) -> Level:
    number = cursor.byte()
    if number == _CUSTOM:
        cols, rows = cursor.byte() + 1, cursor.byte() + 1
        return cursor.level(rows, cols, cursor.number(2))
    return _LEVELS.get(number) or cursor.fail(f"the level is {number}, not 3 to 6", 1)


def _seek(cursor: Cursor, pattern: re.Pattern[bytes]) -> None:
    """Pass over filler of unknown length."""
    cursor.at = (pattern.search(cursor.data, cursor.at) or cursor.cut_off()).start()


def _count_events(cursor: Cursor) -> int:
    """A record with no time ends the list."""
    size = (cursor.end - cursor.at) // _RECORD.size * _RECORD.size
    records = np.frombuffer(cursor.data, np.uint8, size, cursor.at).reshape(-1, _RECORD.size)
    is_end = (records[:, 2] | records[:, 6]) == 0
    return int(is_end.argmax()) if is_end.any() else cursor.cut_off()


def _events(cursor: Cursor, thousandths: bytes) -> Iterator[Event]:
    for number, record in enumerate(cursor.records(_RECORD)):
        code, x_high, low, x_low, hundredths, y_high, high, y_low = record
        if (kind := _KINDS.get(code)) is None:
            cursor.take(number * _RECORD.size)
            cursor.fail(f"unknown event {code}")
        time = (high * 256 + low - 1) * 1000 + hundredths * 10 + thousandths[number] % 16
        yield kind, time, x_high * 256 + x_low, y_high * 256 + y_low


def _player(cursor: Cursor) -> str:
    """The name is the last line but one, before the program's banner."""
    while (line := cursor.until(b"\r")).startswith((b"RealTime:", b"Skin:")):
        pass
    return decode_name(line)
