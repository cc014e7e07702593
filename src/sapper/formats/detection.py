"""Picks the reader for some bytes: by their content first, and then by the extension."""

import re
from collections.abc import Callable
from functools import partial

from sapper.errors import ParseError, SapperError
from sapper.formats import avf, evf, mbf, mine, mvf, native, plain, rawvf, rmv, tatham
from sapper.formats.contents import Contents, Shelf
from sapper.formats.mouse import Recording, play_back
from sapper.rules.text import decode, unwrap

_SNIFFED = 2**16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ALIASES = {"abf": "mbf"}


def read(data: bytes, extension: str) -> Shelf:
    """If every reader that might fit fails, the error is that of the likeliest."""
    if not data:
        raise ParseError("the file is empty")
    likely, possible = _candidates(data, extension[1:])
    failures: list[SapperError] = []
    for format in dict.fromkeys(likely + possible):
        try:
            shelf = _READERS[format](data)
            if format == "text" and failures:
                shelf.read(0)
            return shelf
        except SapperError as error:
            failures.append(error)
    if likely:
        raise failures[0]
    raise ParseError(
        f"not a board or replay that sapper knows: it begins with the bytes {data[:8].hex(' ')}, "
        "and is not text, JSON, AVF, RMV, MVF, EVF or MBF"
    )


def _candidates(data: bytes, extension: str) -> tuple[list[str], list[str]]:
    """The formats that something speaks for, best first, and others that are worth a try."""
    extension = _ALIASES.get(extension, extension)
    named = [extension] if extension in _READERS and extension != "text" else []
    signed = [name for name, matches in _SIGNATURES.items() if matches(data)]
    head = _text(data[:_SNIFFED])
    # The first few bytes of a binary file can pass for a tiny board.
    is_stub = bool(named) and len(data) < 6
    if signed or is_stub or _CONTROL.search(head[:1000]) or not _has_ascii(head):
        # An old MVF that is cut off after its board is a valid MBF.
        return signed + named, ["evf", "mvf"] if extension == "mvf" else ["mbf", "evf", "mvf"]
    format = _text_format(head)
    # Any text is offered to the plain reader, so that says less than the extension does.
    return [*named, format] if format == "text" else [format, *named], []


def _text(data: bytes) -> str:
    return unwrap(decode(data))


def _has_ascii(text: str) -> bool:
    """Binary data can pass for UTF-16, but then it comes out as other scripts."""
    return len(text.encode("ascii", "ignore")) * 2 >= len(text)


def _text_format(head: str) -> str:
    if head.lstrip()[:1] in ("[", "{"):
        return "json"
    tests = {"rawvf": rawvf.matches, "mine": mine.matches, "tatham": tatham.matches}
    return next((name for name, matches in tests.items() if matches(head)), "text")


def _recorded(format: str, reader: Callable[[bytes], Recording], data: bytes) -> Shelf:
    recording = partial(reader, data)
    return Shelf.of(Contents.of_replay(format, play_back(recording()), recording))


_SIGNATURES = {"rmv": rmv.matches, "mvf": mvf.matches, "avf": avf.matches}
_READERS: dict[str, Callable[[bytes], Shelf]] = {
    "avf": partial(_recorded, "avf", avf.read),
    "rmv": partial(_recorded, "rmv", rmv.read),
    "mvf": partial(_recorded, "mvf", mvf.read),
    "evf": partial(_recorded, "evf", evf.read),
    "rawvf": lambda data: Shelf.of(rawvf.read_contents(data)),
    "mbf": lambda data: Shelf.of(Contents("mbf", mbf.read(data))),
    "mine": lambda data: Shelf.of(mine.read(_text(data))),
    "tatham": lambda data: Shelf.of(Contents("tatham", tatham.read(_text(data)))),
    "json": lambda data: native.read(_text(data)),
    "text": lambda data: plain.read(_text(data)),
}
