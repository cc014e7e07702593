"""Picks the reader for some bytes: by their content first, and then by the extension."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sapper.errors import ParseError, SapperError
from sapper.formats import avf, evf, evfs, links, mbf, mine, mvf, native, rawvf, rmv, tatham
from sapper.formats.contents import Contents, Entries
from sapper.formats.decoding import identify
from sapper.formats.mouse import Recording, play_back
from sapper.formats.text import boards, cells, metasweeper
from sapper.i18n import N_, _
from sapper.rules.checks import quoted
from sapper.rules.text import unwrap, with_line_feeds, without_fences

_SNIFFED = 2**13
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ALIASES = {"abf": "mbf", "mgb": "json"}
_PICTURES = {f"image/{name.lower()}": name for name in ("PNG", "JPEG", "GIF", "WebP", "BMP")}
# By a part of the media type. The first that fits is taken.
_ADVICE = {
    "image|video|pdf": N_("this is a file of the type {type}: save the board as a PNG picture"),
    "document": N_("this is an office document: save it as plain text or CSV"),
    "zip|rar|tar|compressed|xz|zstd": N_("this is an archive ({type}): unpack it first"),
    "audio|application/(?!octet)": N_("this is a file of the type {type}, not a board or replay"),
}


def read(data: bytes, extension: str) -> Entries:
    """If every reader that might fit fails, the error is that of the likeliest."""
    if not data:
        raise ParseError(_("the file is empty"))
    extension = _ALIASES.get(extension[1:], extension[1:])
    signed = [name for name, matches in _SIGNATURES.items() if matches(data)]
    # Looking for an encoding takes as long as reading a whole replay, and a binary file has none.
    if (likeliest := [*signed, extension][0]) in _BINARY:
        with suppress(SapperError):
            return _READERS[likeliest](data, "")
    encoding, media_type = identify(data)
    if media_type in _PICTURES and not mbf.has_its_length(data):
        return Entries.of(_read_picture(data, _PICTURES[media_type]))
    text = data.decode(encoding, "replace")
    likely, possible = _candidates(data, without_fences(text), extension, signed)
    advice = next((words for kind, words in _ADVICE.items() if re.search(kind, media_type)), None)
    failures: list[SapperError] = []
    for format in dict.fromkeys(likely + possible):
        try:
            entries = _READERS[format](data, text)
            if format == "text" and (failures or possible or advice):
                entries.read(0)  # boards of text are read on demand, so nothing has failed yet
            return entries
        except SapperError as error:
            failures.append(error)
    if advice:
        raise ParseError(_(advice, type=media_type))
    raise failures[0] if likely else _unknown(data, text)


def _read_picture(data: bytes, format: str) -> Contents:
    """PNG, JPEG, GIF, WebP or BMP."""
    from sapper.vision.decoding import decode_picture
    from sapper.vision.reading import read_picture

    reading = read_picture(decode_picture(data, format))
    notice = "; ".join(reading.notices) or None
    return Contents(format.lower(), position=reading.position, notice=notice, picture=reading)


def _unknown(data: bytes, text: str) -> ParseError:
    if text.isascii() and (control := _CONTROL.search(text)):
        return ParseError(
            _("this is no board: it holds the control character {it}", it=quoted(control[0])),
            text.count("\n", 0, control.start()) + 1,
        )
    return ParseError(
        _(
            "not a board or replay that sapper knows: it begins with the bytes {start}, "
            "and is not text, JSON, AVF, RMV, MVF, EVF or MBF",
            start=data[:8].hex(" "),
        )
    )


def _candidates(
    data: bytes, text: str, extension: str, signed: list[str]
) -> tuple[list[str], list[str]]:
    """The formats that the content or the name suggests, best first, and others worth a try."""
    named = [extension] if extension in _READERS and extension not in ("text", "link") else []
    # An old MVF that is cut off after its board is a valid MBF.
    unsigned = ["evf", "mvf"] if extension == "mvf" else ["mbf", "evf", "mvf"]
    # The first few bytes of a binary file can pass for a tiny board.
    if signed or (named and len(data) < 6) or _CONTROL.search(text, 0, 1000):
        return signed + named, unsigned
    format = _text_format(text)
    if extension == "json" and cells.is_list(text):
        return [format], []  # a list of cells is read as text, even if it is valid JSON
    # "text" is only the default, so the extension comes before it.
    likely = [*named, format] if format == "text" else [format, *named]
    return likely, unsigned if 0 in data else []  # a binary file can pass for UTF-16


def _text_format(text: str) -> str:
    head = text.lstrip()[:_SNIFFED]
    if metasweeper.matches(head):
        return "metasweeper"
    if head[:1] in ("[", "{"):
        return "text" if cells.is_list(head) else "json"
    if links.matches(text):
        return "link"
    tests = {"rawvf": rawvf.matches, "mine": mine.matches, "tatham": tatham.matches}
    return next((name for name, matches in tests.items() if matches(head)), "text")


def _recorded(format: str, reader: Callable[[bytes], Recording], data: bytes) -> Entries:
    recording = partial(reader, data)
    return Entries.of(Contents.of_replay(format, play_back(recording()), recording))


def _run_of_evf(data: bytes) -> Entries:
    places = evfs.split(data)
    return Entries(len(places), lambda it: _recorded("evfs", evf.read, data[places[it]]).read(0))


_SIGNATURES = {"rmv": rmv.matches, "mvf": mvf.matches, "evfs": evfs.matches, "avf": avf.matches}
_BINARY = (*_SIGNATURES, "evf", "mbf")
# Each gets the file as bytes and as text.
_READERS: dict[str, Callable[[bytes, str], Entries]] = {
    "avf": lambda data, _text: _recorded("avf", avf.read, data),
    "rmv": lambda data, _text: _recorded("rmv", rmv.read, data),
    "mvf": lambda data, _text: _recorded("mvf", mvf.read, data),
    "evf": lambda data, _text: _recorded("evf", evf.read, data),
    "evfs": lambda data, _text: _run_of_evf(data),
    "mbf": lambda data, _text: Entries.of(Contents("mbf", mbf.read(data))),
    "rawvf": lambda data, text: Entries.of(rawvf.read(data, text)),
    "link": lambda _data, text: Entries.of(links.read(without_fences(text))),
    "mine": lambda _data, text: Entries.of(mine.read(unwrap(text))),
    "tatham": lambda _data, text: Entries.of(Contents("tatham", tatham.read(unwrap(text)))),
    "metasweeper": lambda _data, text: Entries.of(metasweeper.read(without_fences(text))),
    "json": lambda _data, text: native.read(without_fences(text)),
    "text": lambda _data, text: boards.read(with_line_feeds(text)),
}
