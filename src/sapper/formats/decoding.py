"""Bytes to text: the one place where an encoding is chosen."""

from functools import lru_cache
from typing import NamedTuple

# Unicode, and the Windows code pages of the countries with the most players. A name is too short
# to tell many more apart.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "gb18030", "cp932", "cp949"),
)


class Content(NamedTuple):
    """What bytes seem to be. The media type is such as `text/plain` or `application/pdf`."""

    encoding: str
    media_type: str


def identify(data: bytes) -> Content:
    import chardet  # 55 ms, and a download on the static site

    found = chardet.detect(data, include_encodings=_ENCODINGS)
    # chardet reads only the beginning, and names no encoding for text with colour codes.
    encoding = "utf-8" if found["encoding"] in (None, "ascii") else str(found["encoding"])
    return Content(encoding, found["mime_type"] or "")


def decode(data: bytes) -> str:
    return data.decode(identify(data).encoding, "replace")


def decode_name(name: bytes) -> str:
    """A player's name, which is in their own code page whatever the rest of the file is in."""
    return _decode_short(name[:1000].strip(b" \t\r\n\0"))


# A folder of replays has the same few names again and again.
_decode_short = lru_cache(maxsize=256)(decode)
