"""EVFS, Metasweeper's run of EVF replays in one file."""

from contextlib import suppress

from sapper.errors import ParseError
from sapper.formats.binary import ByteReader

_SMALLEST_EVF = 20


def matches(data: bytes) -> bool:
    if data.startswith(b"\0"):
        with suppress(ParseError):
            return bool(split(data))
    return False


def split(data: bytes) -> list[slice]:
    """Where each replay lies."""
    cursor = ByteReader(data, "EVFS")
    if version := cursor.byte():
        cursor.fail(f"the version is {version}, and only 0 is known", 1)
    checksum_size = cursor.number(2)
    places: list[slice] = []
    while cursor.at < cursor.end or not places:
        cursor.part = f"replay numbered {len(places) + 1}"
        cursor.until()  # its name
        if (size := cursor.number(4)) < _SMALLEST_EVF:
            cursor.fail(f"{size} bytes are too few for a replay", 4)
        replay = cursor.section(cursor.part, size)
        cursor.take(checksum_size)
        places.append(slice(replay.at, replay.end))
    return places
