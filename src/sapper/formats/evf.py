"""EVF 0 to 4, the replays of Metasweeper."""

import struct
from collections.abc import Iterator
from itertools import dropwhile

import numpy as np

from sapper.errors import LimitExceeded
from sapper.formats.binary import ByteReader, unpack_bitmap
from sapper.formats.clicking import recording_of
from sapper.formats.contents import other_rules
from sapper.formats.dates import unix_date
from sapper.formats.decoding import decode_name
from sapper.formats.kernel.streams import Stream
from sapper.formats.mouse import Events, Mouse, Recording
from sapper.game.replay import Replay
from sapper.game.variants import Variant
from sapper.i18n import _
from sapper.rules.layout import Layout, layout_from_mask, mine_grid
from sapper.rules.level import Level

NEWEST = 4
_WON, _NO_FLAGS, _CONVERTED = 0x80, 0x10, 0x08
_MAX_SIDE, _MAX_SECONDS = 255, 2**32 // 1000
_QUESTION_MARKS = 0x80
_SIZES = struct.Struct(">BBHBHH")
_MOUSE_CODES = frozenset(range(1, 13))
_NEW_CODES = _MOUSE_CODES | {81, 82, 83, 99, *range(100, 122), 200, 201, 255}
_VARIANTS = (None, *Variant)  # by the number of the mode


def read(data: bytes) -> Recording:
    cursor = ByteReader(data, "EVF")
    version = cursor.byte()
    if version > NEWEST:
        cursor.fail(f"the version is {version}, and only 0 to {NEWEST} are known", 1)
    summary = cursor.byte()
    settings = cursor.byte() if version >= 3 else 0
    rows, cols, mine_count, cell_size, mode, _bbbv = cursor.unpack(_SIZES)
    level = cursor.level(rows, cols, mine_count)
    if not cell_size:
        cursor.fail("the cell size is 0", 5)

    if version < 4:
        cursor.take(3)
        texts = [cursor.until() for _text in range(8 if version >= 2 else 7)]
        player, start = texts[1], texts[4]
        played_at = unix_date(microseconds=int(start[:20])) if start.isdigit() else None
    else:
        cursor.take(6)  # the game's time and the country
        played_at = unix_date(microseconds=cursor.number(8))
        cursor.take(8)  # the end
        player = [cursor.until() for _text in range(6 if summary & _CONVERTED else 4)][-3]
        cursor.sized(2)
    layout = _bitmap(cursor, level)
    variant = variant_of(mode, cursor)
    events = _events(cursor, version)
    # The specification has this bit the other way round, but games play correctly only so.
    marks = bool(settings & _QUESTION_MARKS)
    return Recording(layout, events, decode_name(player), cell_size, marks, variant, played_at)


def write(replay: Replay) -> bytes:
    """Version 4, with no checksum: the file does not claim that the game is official or fair."""
    layout, recording = replay.layout, recording_of(replay)
    if max(layout.rows, layout.cols) > _MAX_SIDE or replay.seconds > _MAX_SECONDS:
        raise LimitExceeded(_("EVF holds at most 255 rows and columns, and 49 days of play"))
    summary = _WON * replay.won | _NO_FLAGS * all(it.kind != "flag" for it in replay.moves)
    mode = _VARIANTS.index(Variant.CHEAT if recording.hinted else recording.variant)
    time = round(replay.seconds * 1000)
    # A date with no time zone is taken for this machine's local time.
    start = max(round(replay.played_at.timestamp() * 10**6), 0) if replay.played_at else 0
    name = replay.player.replace("\0", "").encode(errors="replace")
    sizes = layout.rows, layout.cols, layout.mine_count, recording.cell_size, mode, layout.bbbv
    return b"".join(
        [
            bytes([NEWEST, summary, 0]),
            _SIZES.pack(*sizes),
            struct.pack(">I2sQQ", time, b"XX", start, start + 1000 * time),  # XX is no country
            b"sapper\0%b\0\0\0" % name,  # then no competition, and no unique tag
            bytes(2),  # no device
            np.packbits(mine_grid(layout)).tobytes(),
            bytes(2),  # no metrics
            *_packed_events(recording),
            bytes(3),  # the end of the events, and no checksum
        ]
    )


def _packed_events(recording: Recording) -> Iterator[bytes]:
    width, height = (
        it * recording.cell_size for it in (recording.layout.cols, recording.layout.rows)
    )
    clock = last_x = last_y = 0
    # A recording begins with a press. Our kinds of event have the same numbers as EVF's.
    for kind, time, x, y in dropwhile(lambda it: it[0] == Mouse.MOVE, recording.events.tolist()):
        if not (0 <= x < width and 0 <= y < height):
            x, y = width, height
        time = min(time, 1000 * _MAX_SECONDS)
        while time - clock > 255:
            pause = min(time - clock, 2**16 - 1)
            yield struct.pack(">BH", 255, pause)
            clock += pause
        yield struct.pack(">BBhh", kind, time - clock, x - last_x, y - last_y)
        clock, last_x, last_y = time, x, y


def variant_of(mode: int, cursor: ByteReader) -> Variant | None:
    """By the numbers that RMV uses too."""
    if mode >= len(_VARIANTS):
        raise other_rules(cursor.format, "mode", mode)
    return _VARIANTS[mode]


def _bitmap(cursor: ByteReader, level: Level) -> Layout:
    cursor.part = "board"
    bitmap = cursor.take(-(-level.rows * level.cols // 8))
    is_mine = unpack_bitmap(bitmap, level.rows, level.cols)
    if (found := is_mine.sum()) != level.mine_count:
        cursor.fail(f"it has {found} mines, but the header says {level.mine_count}", len(bitmap))
    return layout_from_mask(is_mine)


def _events(cursor: ByteReader, version: int) -> Events:
    cursor.part = "names of the metrics"
    for _name in range(cursor.number(2) if version >= 4 else 0):
        cursor.until()
    stream = Stream(cursor.data, cursor.at, cursor.end)
    stream.read_evf(version)
    cursor.part, cursor.at = "events", stream.at
    if version < 4:
        has_checksum = cursor.end_of_events((0, 255), _MOUSE_CODES) == 0
        cursor.section("checksum", 32 if has_checksum else 0)
    else:
        cursor.end_of_events((0,), _NEW_CODES)
        cursor.part = "checksum"
        cursor.sized(2)
    events: Events = stream.found()
    return events
