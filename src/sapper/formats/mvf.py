"""MVF, the replays of Minesweeper Clone. It stores the state of the buttons, not events."""

import math
import re
import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from sapper.formats.binary import Cursor, decode_name
from sapper.formats.mouse import Event, Mouse, Recording
from sapper.rules.dealing import FirstClick

_LEFT, _MIDDLE, _RIGHT = 4, 2, 1
_BUTTONS = (
    (_LEFT, Mouse.LEFT_DOWN, Mouse.LEFT_UP),
    (_RIGHT, Mouse.RIGHT_DOWN, Mouse.RIGHT_UP),
    (_MIDDLE, Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP),
)
_KNOWN_BOARD = 3
_OLD_SAMPLE = struct.Struct(">BBBHHx")
# A few samples may follow the end of a game. Many mean that the trailer is cut, and misread.
_STRAY_SAMPLES = 4
_BATCH = 4096

# The buttons that are down, the time in milliseconds, x and y.
_Sample: TypeAlias = tuple[int, int, int, int]


class _Release(NamedTuple):
    data_at: int
    sample_size: int


_RELEASES = {
    ord("5"): _Release(74, 5),  # 0.97
    ord("6"): _Release(71, 6),  # 2006
    ord("7"): _Release(71, 6),  # 2007
    ord("8"): _Release(74, 5),  # an unofficial build
}
_HEADLESS = _Release(7, 5)  # another


def matches(data: bytes) -> bool:
    return data.startswith(b"\x11M") and len(data) > 27 and data[27] in _RELEASES


def read(data: bytes) -> Recording:
    cursor = Cursor(data, "MVF")
    if data.startswith(b"\0\0"):
        return _read_new(cursor, _HEADLESS)
    if not data.startswith(b"\x11M"):
        return _read_old(cursor)
    release = _RELEASES.get(cursor.take(28)[27]) or cursor.fail("the release is unknown", 1)
    return _read_new(cursor, release)


def _read_new(cursor: Cursor, release: _Release) -> Recording:
    """0.97 and later."""
    cursor.take(release.data_at - cursor.at + 8)  # up to the end of the date and level
    first_click = FirstClick.ANY if cursor.byte() == _KNOWN_BOARD else FirstClick.SAFE
    cursor.take(13 if release.sample_size == 5 else 3)  # figures that the events give again
    question_marks = bool(cursor.byte())
    layout = cursor.board(first=1)
    cursor.part = "player's name"
    player = decode_name(cursor.sized())
    cursor.part = "samples"
    order = bit_order(cursor.number(2), release.sample_size)
    shuffled = cursor.take(cursor.number(3) * release.sample_size)
    events = _events(_samples(shuffled, order))
    return Recording(layout, events, player, question_marks=question_marks, first_click=first_click)


def bit_order(key: int, sample_size: int) -> list[int]:
    """Where each bit of a sample has been moved to."""
    a, b = math.sqrt(key), math.sqrt(key + 1000)
    c, d = math.sqrt(a + 1000), math.sqrt(b + 1000)
    waves = (
        math.cos(c + 1000),
        math.sin(math.sqrt(b)),
        math.cos(c),
        math.sin(math.sqrt(a) + 1000),
        math.cos(d),
        math.sin(d),
    )
    digits = "".join(f"{round(abs(wave) * 1e8):08d}" for wave in waves[:sample_size])
    return sorted(range(sample_size * 8), key=digits.__getitem__)


def _samples(shuffled: bytes, order: list[int]) -> Iterator[_Sample]:
    rows = np.frombuffer(shuffled, np.uint8).reshape(-1, len(order) // 8)
    worth = 1 << np.argsort(order).astype(np.int64)
    for first in range(0, len(rows), _BATCH):
        bits = np.unpackbits(rows[first : first + _BATCH], axis=1, bitorder="little")
        for plain in (bits @ worth).tolist():
            if len(order) == 40:
                time = (plain >> 28 & 1023) * 1000 + (plain >> 21 & 127) * 10
                yield plain & 7, time, plain >> 12 & 511, plain >> 3 & 511
            else:
                time = plain >> 25 & (1 << 22) - 1
                yield plain & 7, time, (plain >> 14 & 2047) - 32, (plain >> 3 & 2047) - 32


def _read_old(cursor: Cursor) -> Recording:
    """Before 0.97: no signature, and a trailer whose length must be told from its last bytes."""
    layout = cursor.board()
    question_marks = bool(cursor.take(2)[0])
    data = cursor.data
    if not (data[-1:].isdigit() or data[-22:-21].isdigit()):
        name_size, checksum_size = 100, 22
    else:
        name_size, checksum_size = (100 if data[-13:-10] == b"   " else 0), 10
    trailer_size = 3 + name_size + checksum_size
    samples = cursor.section("samples", max(cursor.end - trailer_size - cursor.at, 0))

    cursor.part = "trailer"
    time = cursor.number(2) * 1000 + cursor.byte() * 10
    name = cursor.take(name_size)
    checksum = cursor.take(checksum_size)
    # In a file that is cut off, these bytes are samples instead.
    if re.search(rb"[\x00-\x08]", name.rstrip(b"\0 ")) or not (name or checksum.isdigit()):
        cursor.part = "samples"
        cursor.cut_off()
    events = _events(_old_samples(samples, time))
    return Recording(layout, events, decode_name(name), question_marks=question_marks)


def _old_samples(cursor: Cursor, game_time: int) -> Iterator[_Sample]:
    latest = late_samples = 0
    last: _Sample = (0, 0, 0, 0)
    while cursor.at + _OLD_SAMPLE.size <= cursor.end:
        seconds, hundredths, buttons, x, y = cursor.unpack(_OLD_SAMPLE)
        time = seconds * 1000 + hundredths * 10
        if time < latest:
            break
        latest = time
        if time <= game_time:
            # Left and right have each other's bits here.
            last = buttons & _MIDDLE | (buttons & 1) << 2 | buttons >> 2 & 1, time, x, y
            yield last
        elif (late_samples := late_samples + 1) > _STRAY_SAMPLES and time > game_time + 1000:
            cursor.fail("the game goes on long past the time in the trailer", _OLD_SAMPLE.size)
    yield 0, *last[1:]  # the last release may be missing


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
    held, place = 0, None
    for buttons, time, x, y in samples:
        if (x, y) != place:
            place = x, y
            yield Mouse.MOVE, time, x, y
        if buttons != held:
            yield from ((down, time, x, y) for bit, down, _ in _BUTTONS if buttons & ~held & bit)
            yield from ((up, time, x, y) for bit, _, up in _BUTTONS if held & ~buttons & bit)
            held = buttons
