"""Picks the reader for some bytes: by their content first, and then by the extension."""

import re
from collections.abc import Callable
from functools import partial

from sapper.errors import ParseError, SapperError
from sapper.formats import avf, evf, mbf, mine, mvf, native, plain, rawvf, rmv, tatham
from sapper.formats.contents import Contents, Shelf
from sapper.formats.mouse import Recording, play_back
from sapper.rules.text import decode

_SNIFFED = 2**16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_UNSIGNED = ("mbf", "evf", "mvf")  # nothing marks these, but few other files read as one
_ALIASES = {"abf": "mbf"}


def read(data: bytes, extension: str) -> Shelf:
    """If every likely reader fails, the error is that of the likeliest."""
    signed = [name for name, matches in _SIGNATURES.items() if matches(data)]
    head = decode(data[:_SNIFFED])
    is_text = not signed and not _CONTROL.search(head[:1000]) and _has_ascii(head)
    text_format = [_text_format(head)] if is_text else []
    name = _ALIASES.get(extension[1:], extension[1:])
    named = [name] if name in _READERS and name != "text" else []
    # Any text is offered to the plain reader, so that says less than the extension does.
    likely = named + text_format if text_format == ["text"] else signed + text_format + named

    failures: list[SapperError] = []
    for format in dict.fromkeys([*likely, *(() if is_text else _UNSIGNED)]):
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
    return Shelf.of(Contents(format, replay=play_back(recording()), recording=recording))


_SIGNATURES = {"rmv": rmv.matches, "mvf": mvf.matches, "avf": avf.matches}
_READERS: dict[str, Callable[[bytes], Shelf]] = {
    "avf": partial(_recorded, "avf", avf.read),
    "rmv": partial(_recorded, "rmv", rmv.read),
    "mvf": partial(_recorded, "mvf", mvf.read),
    "evf": partial(_recorded, "evf", evf.read),
    "rawvf": lambda data: Shelf.of(rawvf.read_contents(data)),
    "mbf": lambda data: Shelf.of(Contents("mbf", mbf.read(data))),
    "mine": lambda data: Shelf.of(mine.read(decode(data))),
    "tatham": lambda data: Shelf.of(Contents("tatham", tatham.read(decode(data)))),
    "json": lambda data: native.read(decode(data)),
    "text": lambda data: plain.read(decode(data)),
}
