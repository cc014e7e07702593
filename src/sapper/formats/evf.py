"""EVF 0 to 4, the replays of Metasweeper."""

import struct
from collections.abc import Iterator
from typing import TypeAlias

from sapper.errors import ParseError
from sapper.formats.binary import Cursor, decode_name, unpack_bitmap
from sapper.formats.mouse import NUMBERED, Event, Mouse, Recording, click
from sapper.game.moves import MoveKind
from sapper.rules.dealing import FirstClick
from sapper.rules.layout import Layout
from sapper.rules.level import Level

NEWEST = 4
_CONVERTED = 0x08
_QUESTION_MARKS = 0x80
_SIZES = struct.Struct(">BBHBHH")
_OLD_EVENT = struct.Struct(">BBHHH")
_STEP = struct.Struct(">Bhh")

_MOVE = 1
_EARLY_FLAG = 8
_OTHER_BUTTON = 9
_TOGGLES = {
    10: (Mouse.LEFT_DOWN, Mouse.LEFT_UP),
    11: (Mouse.RIGHT_DOWN, Mouse.RIGHT_UP),
    12: (Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP),
}
_PRESS_OF = {release: press for press, release in _TOGGLES.values()}
_MOUSE_CODES = frozenset(range(1, 13))

_Coded: TypeAlias = tuple[int, int, int, int]


def read(data: bytes) -> Recording:
    cursor = Cursor(data, "EVF")
    version = cursor.byte()
    if version > NEWEST:
        cursor.fail(f"the version is {version}, and only 0 to {NEWEST} are known", 1)
    summary = cursor.byte()
    settings = cursor.byte() if version >= 3 else 0
    rows, cols, mine_count, cell_size, mode, _ = cursor.unpack(_SIZES)
    level = cursor.level(rows, cols, mine_count)
    if not cell_size:
        cursor.fail("the cell size is 0", 5)

    if version < 4:
        cursor.take(3)
        _, player, *_ = (cursor.until() for _ in range(8 if version >= 2 else 7))
    else:
        cursor.take(22)  # the game's time, the country, the start and the end
        *_, player, _, _ = (cursor.until() for _ in range(6 if summary & _CONVERTED else 4))
        cursor.sized(2)
    layout = _bitmap(cursor, level)
    first_click = first_click_of(mode, cursor)
    events = _as_buttons(_old_events(cursor) if version < 4 else _new_events(cursor))
    # The specification has this bit the other way round, but games play correctly only so.
    question_marks = bool(settings & _QUESTION_MARKS)
    return Recording(layout, events, decode_name(player), cell_size, question_marks, first_click)


def first_click_of(mode: int, cursor: Cursor) -> FirstClick:
    """The rule of a game mode, by the numbers that RMV uses too."""
    if mode > 10:
        raise ParseError(
            f"the header of this {cursor.format} file gives mode {mode}, which has other rules "
            "(such as recursive chords): sapper replays modes 0 to 10"
        )
    return {1: FirstClick.ANY, 4: FirstClick.OPENING}.get(mode, FirstClick.SAFE)


def _bitmap(cursor: Cursor, level: Level) -> Layout:
    cursor.part = "board"
    bitmap = cursor.take(-(-level.rows * level.cols // 8))
    is_mine = unpack_bitmap(bitmap, level.rows, level.cols)
    if (found := is_mine.sum()) != level.mine_count:
        cursor.fail(f"it has {found} mines, but the header says {level.mine_count}", len(bitmap))
    return Layout._from_mask(is_mine)


def _old_events(cursor: Cursor) -> Iterator[_Coded]:
    cursor.part = "events"
    count = 0
    for code, high, low, x, y in cursor.records(_OLD_EVENT):
        if code not in _MOUSE_CODES:
            break
        count += 1
        yield code, high << 16 | low, x, y
    cursor.take(count * _OLD_EVENT.size)
    if (code := cursor.byte()) in _MOUSE_CODES:
        cursor.cut_off()
    if code not in (0, 255):
        cursor.fail(f"unknown event {code}", 1)
    cursor.section("checksum", 32 if code == 0 else 0)


def _new_events(cursor: Cursor) -> Iterator[_Coded]:
    cursor.part = "names of the metrics"
    for _ in range(cursor.number(2)):
        cursor.until()
    cursor.part = "events"
    time = x = y = 0
    while code := cursor.byte():
        if code in _MOUSE_CODES:
            later, across, down = cursor.unpack(_STEP)
            time, x, y = time + later, x + across, y + down
            yield code, time, x, y
        else:
            time += _pass_over(cursor, code)
    cursor.part = "checksum"
    cursor.sized(2)


def _pass_over(cursor: Cursor, code: int) -> int:
    """Read an event that is not the mouse's, and return the time that it adds."""
    if code == 255:  # a pause
        return cursor.number(2)
    if code in (81, 82, 83, 99):  # the game's state
        return cursor.byte()
    if 100 <= code <= 121:  # a cell's look
        return cursor.take(3)[0]
    if code == 200:  # a number, for a metric
        return cursor.take(11)[0]
    if code != 201:  # text, for a metric
        cursor.fail(f"unknown event {code}", 1)
    later = cursor.take(3)[0]
    cursor.until()
    return later


def _as_buttons(events: Iterator[_Coded]) -> Iterator[Event]:
    """Spell out the codes whose meaning depends on which buttons are held."""
    held: set[Mouse] = set()
    for code, time, x, y in events:
        if code == _MOVE:
            yield NUMBERED[code], time, x, y
            continue
        if code == _EARLY_FLAG:
            yield from click(MoveKind.FLAG, time, x, y)
            continue
        if code == _OTHER_BUTTON:
            kinds = [press for press in (Mouse.LEFT_DOWN, Mouse.RIGHT_DOWN) if press not in held]
        elif code in _TOGGLES:
            press, release = _TOGGLES[code]
            kinds = [release if press in held else press]
        else:
            kinds = [NUMBERED[code]]
        for kind in kinds:
            if kind in _PRESS_OF:
                held.discard(_PRESS_OF[kind])
            else:
                held.add(kind)
            yield kind, time, x, y
