"""Picks the reader for some bytes: by their content first, and then by the extension."""

import codecs
import re
from collections.abc import Callable
from functools import partial

from sapper.errors import ParseError, SapperError
from sapper.formats import avf, evf, evfs, foreign, mbf, mine, mvf, native, rawvf, rmv, tatham
from sapper.formats.contents import Contents, Entries
from sapper.formats.mouse import Recording, play_back
from sapper.formats.text import boards, cells, metasweeper
from sapper.rules.checks import quoted
from sapper.rules.text import decode, unwrap

_SNIFFED = 2**13
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ALIASES = {"abf": "mbf", "mgb": "json"}
_UNKNOWN = "not a board or replay that sapper knows"


def read(data: bytes, extension: str) -> Entries:
    """If every reader that might fit fails, the error is that of the likeliest."""
    if not data:
        raise ParseError("the file is empty")
    if not mbf.has_its_length(data) and (picture := foreign.picture_format(data)):
        return Entries.of(_read_picture(data, picture))
    likely, possible = _candidates(data, extension[1:])
    failures: list[SapperError] = []
    for format in dict.fromkeys(likely + possible):
        try:
            entries = _READERS[format](data)
            if format == "text" and (failures or foreign.other_kind(data)):
                entries.read(0)
            return entries
        except SapperError as error:
            failures.append(error)
    if kind := foreign.other_kind(data):
        raise ParseError(f"{_UNKNOWN}: this is {kind}")
    raise failures[0] if likely else _unknown(data)


def _read_picture(data: bytes, format: str) -> Contents:
    """PNG, JPEG, GIF, WebP or BMP."""
    from sapper.vision.decoding import decode_picture
    from sapper.vision.reading import read_picture

    reading = read_picture(decode_picture(data, format))
    notice = "; ".join(reading.notices_with_doubts()) or None
    return Contents(format.lower(), position=reading.position, notice=notice, picture=reading)


def _unknown(data: bytes) -> ParseError:
    if _is_utf_8(data) and (control := _CONTROL.search(text := data.decode())):
        return ParseError(
            f"{_UNKNOWN}: it holds the control character {quoted(control[0])}",
            text.count("\n", 0, control.start()) + 1,
        )
    return ParseError(
        f"{_UNKNOWN}: it begins with the bytes {data[:8].hex(' ')}, "
        "and is not text, JSON, AVF, RMV, MVF, EVF or MBF"
    )


def _candidates(data: bytes, extension: str) -> tuple[list[str], list[str]]:
    """The formats that something speaks for, best first, and others that are worth a try."""
    extension = _ALIASES.get(extension, extension)
    named = [extension] if extension in _READERS and extension != "text" else []
    signed = [name for name, matches in _SIGNATURES.items() if matches(data)]
    # The first few bytes of a binary file can pass for a tiny board.
    is_stub = bool(named) and len(data) < 6
    if signed or is_stub or not _is_text(data):
        # An old MVF that is cut off after its board is a valid MBF.
        return signed + named, ["evf", "mvf"] if extension == "mvf" else ["mbf", "evf", "mvf"]
    format = _text_format(unwrap(decode(data).lstrip()[:_SNIFFED]))
    # Any text is offered to the reader of boards, so that says less than the extension does.
    return [*named, format] if format == "text" else [format, *named], []


def _is_text(data: bytes) -> bool:
    head = decode(data[:_SNIFFED])[:1000]
    if _CONTROL.search(head):
        return False
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    # Binary data can pass for UTF-16 or a code page, but then it comes out as other scripts.
    is_mostly_ascii = len(head.encode("ascii", "ignore")) * 2 >= len(head)
    return is_mostly_ascii or (0 not in data[:2] and _is_utf_8(data))


def _is_utf_8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _text(data: bytes) -> str:
    return unwrap(decode(data))


def _text_format(head: str) -> str:
    if metasweeper.matches(head):
        return "metasweeper"
    if head.lstrip()[:1] in ("[", "{"):
        return "text" if cells.is_list(head) else "json"
    tests = {
        "rawvf": rawvf.matches,
        "mine": mine.matches,
        "tatham": tatham.matches,
    }
    return next((name for name, matches in tests.items() if matches(head)), "text")


def _recorded(format: str, reader: Callable[[bytes], Recording], data: bytes) -> Entries:
    recording = partial(reader, data)
    return Entries.of(Contents.of_replay(format, play_back(recording()), recording))


def _run_of_evf(data: bytes) -> Entries:
    places = evfs.split(data)
    return Entries(len(places), lambda it: _recorded("evfs", evf.read, data[places[it]]).read(0))


_SIGNATURES = {"rmv": rmv.matches, "mvf": mvf.matches, "evfs": evfs.matches, "avf": avf.matches}
_READERS: dict[str, Callable[[bytes], Entries]] = {
    "avf": partial(_recorded, "avf", avf.read),
    "rmv": partial(_recorded, "rmv", rmv.read),
    "mvf": partial(_recorded, "mvf", mvf.read),
    "evf": partial(_recorded, "evf", evf.read),
    "evfs": _run_of_evf,
    "rawvf": lambda data: Entries.of(rawvf.read_contents(data)),
    "mbf": lambda data: Entries.of(Contents("mbf", mbf.read(data))),
    "mine": lambda data: Entries.of(mine.read(_text(data))),
    "tatham": lambda data: Entries.of(Contents("tatham", tatham.read(_text(data)))),
    "metasweeper": lambda data: Entries.of(metasweeper.read(_text(data))),
    "json": lambda data: native.read(_text(data)),
    "text": lambda data: boards.read(_text(data)),
}
