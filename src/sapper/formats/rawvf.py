"""RAWVF, the replay as text that the community's tools exchange."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

import numpy as np

from sapper.errors import ParseError, SapperError, at_place, damaged
from sapper.formats import native
from sapper.formats.clicking import is_dealt_open, recording_of
from sapper.formats.contents import Contents, other_rules
from sapper.formats.dates import arbiter_date, iso_date, unix_date
from sapper.formats.decoding import decode_name
from sapper.formats.disk import check_file_size
from sapper.formats.kernel.streams import Stream
from sapper.formats.mouse import CELL_SIZE, Events, Mouse, Recording, play_back
from sapper.formats.safe_json import parse_json
from sapper.game.replay import Replay, details_of, with_details
from sapper.game.variants import Variant
from sapper.i18n import _
from sapper.rules.checks import check_size, quoted
from sapper.rules.grid import Cell
from sapper.rules.layout import Layout, layout_from_mask, mine_grid
from sapper.rules.level import Level
from sapper.rules.printable import printable
from sapper.rules.text import write_board

_SIGNATURE = re.compile(r"^[ \t]*(?:rawvf_version|width|board)[ \t]*:", re.I | re.M)
_NAMES = dict(zip(Mouse, ("mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "mt"), strict=True))
_NAME = "|".join(_NAMES.values()).encode()
_LINE = re.compile(rb"\S[^\n]*")
_TIMED = re.compile(rb"-?[\d.,]+(?:\s+(\S+)|\s*$)")
_BEFORE_THE_START = re.compile(rb"-[\d.,]+\s*")
# What may follow a time and changes nothing: the game's state, scrolling, and a cell's look.
_NOTE = re.compile(
    rb"start|won|lost|boom|blast|nonstandard|s[xy]|number\d|closed|flag|pressed(qm)?|questionmark",
    re.I,
)
# An event whose time is damaged or missing.
_UNTIMED_EVENT = re.compile(rb"(?:\S+\s+)?(?:%b)\b|[^(:]*\(\s*-?\d+\s+-?\d+\s*\)" % _NAME, re.I)
# Switches that change what a click does, in ways that sapper does not replay.
_OTHER_RULES = ("Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag")
_KEYS = {"width", "height", "mines", "marks", "questionmarks", "squaresize", "player", "level"}
_KEYS |= {"mode", "superclick", "timestamp", "sapper", "board", "lives"}
_KEYS |= {rule.lower() for rule in _OTHER_RULES}
_PLAYER = re.compile(rb"(?:^|\r)[ \t]*player[ \t]*:([^\r\n]*)", re.I | re.M)
_HINTED = "cheat (hinted)"
# A plain `cheat` is missing: it stands for other rules.
_MODES: dict[str, Variant | None] = {
    **{variant.value: variant for variant in Variant if variant is not Variant.CHEAT},
    **dict.fromkeys(("", "classic", _HINTED)),
    **dict.fromkeys(("upk", "practice"), Variant.KNOWN_BOARD),
    **dict.fromkeys(("ng", "no guess", "classic ng"), Variant.NO_GUESS),
}
_MODE_NAMES = {
    None: "classic",
    Variant.KNOWN_BOARD: "upk",
    Variant.NO_GUESS: "ng",
    Variant.CHEAT: _HINTED,
}
_LARGEST_SQUARE = 10**9
_LEVEL_NAMES = {
    Level(8, 8, 10): "beginner",
    Level(16, 16, 40): "intermediate",
    Level(16, 30, 99): "expert",
}

# A line's number, its text, and the place of its end.
_Lines: TypeAlias = Iterator[tuple[int, bytes, int]]
_Header: TypeAlias = dict[str, tuple[int, str]]


@dataclass(kw_only=True)
class _SapperLine(native.Tally):
    """Our own header line, for what mouse events cannot say."""

    start: Cell | None = None
    dealt_open: bool = False
    variant: Variant | None = None

    def restore(self, played: Replay) -> Replay:
        layout = played.layout.with_start(self.start)
        moves = played.moves[1:] if self.dealt_open else played.moves
        replay = self.replay_of(layout, moves, played.seconds, played.player)
        return with_details(replay, replace(details_of(played), variant=self.variant))


def matches(text: str) -> bool:
    return _SIGNATURE.search(text) is not None


def read(original: bytes, text: str) -> Contents:
    """Play a file back, and restore what `write_replay` could not say in mouse events."""
    # Where there are line feeds, a lone CR is a stray one inside a header line.
    data = (text if "\n" in text else text.replace("\r", "\n")).encode(errors="replace")
    lines = _lines(data)
    header = _header(lines)
    _check_rules(header)
    layout, board_end = _board(lines, header)
    cell_size = _number(header, "SquareSize", 1) if "squaresize" in header else CELL_SIZE
    # Among thousands of plain lines, a short name would not decide the encoding.
    name = _PLAYER.search(original, 0, board_end)
    recording = Recording(
        layout,
        _events(data, board_end),
        decode_name(name[1]) if name else _value(header, "player")[:1000],
        min(cell_size, _LARGEST_SQUARE),
        "on" in (_word(header, "marks"), _word(header, "questionmarks")),
        _MODES[_word(header, "mode")],
        _date(_value(header, "timestamp")),
        _word(header, "superclick") == "on",
        _word(header, "mode") == _HINTED,
    )
    replay = play_back(recording)
    number, line = header.get("sapper", (0, ""))
    if not line:
        return Contents.of_replay("rawvf", replay, lambda: recording)
    try:
        extra = native.as_record(parse_json(line), _SapperLine)
        return Contents.of_replay("rawvf", extra.restore(replay))
    except SapperError as error:
        raise damaged("RAWVF", f"the Sapper line is wrong: {error}", number) from None


def write_replay(replay: Replay) -> bytes:
    extra = {
        "version": native.VERSION,
        "start": replay.layout.start,
        "dealt_open": is_dealt_open(replay),
        **native.tally_fields(replay),
        "variant": details_of(replay).variant,
    }
    return write(recording_of(replay), replay, f"Sapper: {json.dumps(extra)}")


def write(recording: Recording, replay: Replay, *more_header: str) -> bytes:
    """Write every event of a recording, whose outcome is `replay`."""
    layout, size, variant = recording.layout, recording.cell_size, recording.variant
    header = [
        "RawVF_Version: Rev5",
        "Program: sapper",
        f"Player: {printable(recording.player)}",
        f"Level: {_LEVEL_NAMES.get(layout.level, 'custom')}",
        f"Width: {layout.cols}",
        f"Height: {layout.rows}",
        f"Mines: {layout.mine_count}",
        f"Marks: {'on' if recording.question_marks else 'off'}",
        f"SquareSize: {size}",
        f"Mode: {_HINTED if recording.hinted else _MODE_NAMES.get(variant, variant)}",
        *(["SuperClick: on"] if recording.super_click else []),
        *([f"Timestamp: {recording.played_at.isoformat()}"] if recording.played_at else []),
        f"Time: {replay.seconds:.3f}",
        f"BBBV: {layout.bbbv}",
        *more_header,
        "Board:",
        write_board(mine_grid(layout).view(np.uint8), "0*"),
        "Events:\n",
    ]
    text = io.StringIO()
    text.write("\n".join(header))
    for event in recording.events:
        kind, time, x, y = event.tolist()
        text.write(f"{time / 1000:.3f} {_NAMES[kind]} {x // size + 1} {y // size + 1} ({x} {y})\n")
        check_file_size(text.tell())
    return text.getvalue().encode()


def _check_rules(header: _Header) -> None:
    unknown = [rule for rule in _OTHER_RULES if _word(header, rule.lower()) == "on"]
    unknown += ["Mode"] if _word(header, "mode") not in _MODES else []
    unknown += ["Level"] if _word(header, "level") == "marathon" else []
    unknown += ["Lives"] if _word(header, "lives") not in ("", "0", "1", "off") else []
    if unknown:
        number, value = header[unknown[0].lower()]
        raise other_rules("RAWVF", unknown[0], value, number)


def _date(text: str) -> datetime | None:
    """The specification names Unix time and ISO 8601; converters copy Arbiter's own form."""
    if re.fullmatch(r"[0-9]{1,20}", text):
        return unix_date(seconds=int(text))
    return iso_date(text) or arbiter_date(text)


def _lines(data: bytes) -> _Lines:
    """The lines that are not blank."""
    number, end = 1, 0
    for line in _LINE.finditer(data):
        number += data.count(b"\n", end, line.start())
        end = line.end()
        yield number, line[0].rstrip(), end


def _header(lines: _Lines) -> _Header:
    header: _Header = {}
    number = 1
    for number, line, _end in lines:
        name, colon, value = line.decode(errors="replace").partition(":")
        if colon and (key := name.strip().lower()) in _KEYS:
            header[key] = number, value.strip()
        if "board" in header:
            return header
    raise damaged("RAWVF", "the file ends before the line Board:", number)


def _value(header: _Header, key: str) -> str:
    return header.get(key, (0, ""))[1]


def _word(header: _Header, key: str) -> str:
    return _value(header, key).lower()


def _number(header: _Header, key: str, least: int) -> int:
    if key.lower() not in header:
        raise damaged("RAWVF", f"there is no line {key}: above the board", header["board"][0])
    word = _word(header, key.lower())
    if not re.fullmatch(r"[0-9]{1,20}", word) or int(word) < least:
        raise damaged(
            "RAWVF",
            f"{key} must be a number from {least}, not {quoted(word)}",
            header[key.lower()][0],
        )
    return int(word)


def _board(lines: _Lines, header: _Header) -> tuple[Layout, int]:
    """The layout, and the place where it ends."""
    number = header["board"][0]
    rows, cols = _number(header, "Height", 1), _number(header, "Width", 1)
    try:
        check_size(rows, cols)
    except SapperError as error:
        raise type(error)(at_place(str(error), header["width"][0])) from None
    cells = bytearray()
    for row in range(rows):
        number, line, end = next(lines, (number, b"", 0))
        if not line:
            raise damaged("RAWVF", f"the board ends after {row} rows", number)
        if len(line) != cols:
            raise damaged("RAWVF", f"this row has {len(line)} cells, but Width is {cols}", number)
        cells += line
    found = cells.count(b"*")
    if "mines" in header and (stated := _number(header, "Mines", 0)) != found:
        raise damaged("RAWVF", f"Mines is {stated}, but the board has {found}", header["mines"][0])
    return layout_from_mask(np.frombuffer(cells, np.uint8).reshape(rows, cols) == ord("*")), end


def _events(data: bytes, start: int) -> Events:
    stream = Stream(data, start, len(data))
    while line := stream.read_rawvf():
        if problem := _other_game(line, stream):
            raise ParseError(problem, data.count(b"\n", 0, stream.at) + 1)
        if problem := _fault_of(line):
            raise damaged("RAWVF", problem, data.count(b"\n", 0, stream.at) + 1)
    events: Events = stream.found()
    return events


def _other_game(line: bytes, stream: Stream) -> str | None:
    """Why a line among the events makes this a kind of game that a Replay cannot hold."""
    if re.match(rb"(?:description|board)\s*:|reset\b", line, re.I):
        return _("the board of this RAWVF game changes, or a second game follows it")
    if re.match(rb"number\d|flag\b", line, re.I) and not len(stream.found()):
        return _("this RAWVF game begins with cells open or flagged, so it cannot be replayed")
    return None


def _fault_of(line: bytes) -> str | None:
    """What is wrong with a line among the events that is not one of the mouse's."""
    if _BEFORE_THE_START.fullmatch(line):  # Rev7 lists what was already on the board under it
        return None
    if timed := _TIMED.match(line):
        word = timed[1] or b""
        if _NOTE.fullmatch(word):
            return None
        if len(word) > 1 and not re.match(_NAME, word, re.I):
            return f"unknown event {quoted(word[:60].decode('latin-1'))}"
    elif not _UNTIMED_EVENT.match(line):
        return None
    shown = quoted(line[:60].rstrip().decode("latin-1"))
    return f"expected an event such as 0.140 lr (36 6), not {shown}"
