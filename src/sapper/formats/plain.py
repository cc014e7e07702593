"""Our own text: positions, layouts, board codes and matrices, one or many to a file."""

import re
from collections import Counter
from collections.abc import Callable

from sapper.errors import ParseError, SapperError
from sapper.formats import letters
from sapper.formats.contents import Contents, Entries
from sapper.rules import layout, position
from sapper.rules.layout import Layout
from sapper.rules.level import LEVEL_PATTERN, STANDARD_LEVELS
from sapper.rules.position import Position, shown_grid
from sapper.rules.text import content_lines, names_level

# A board code, or a level line: no row of cells looks like either.
_BOARD_BEGINS = re.compile(
    rf"^[^\w\n]{{0,40}}(?:sap\d{{1,4}}-|{LEVEL_PATTERN.pattern}|{'|'.join(STANDARD_LEVELS)})",
    re.I | re.M,
)
_CODE = re.compile(r"\W*(?=sap\d{1,4}-)", re.I)
_SAMPLE = 100_000
_NO_BOARD = (
    "this text is not a board: expected a position (0-8, . and F), a layout (*, S and .) "
    "or a matrix (M, E, B, X and 1-8)"
)


def read(text: str) -> Entries:
    """Each level line or board code after the first begins another board."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    cuts = [match.start() for match in _BOARD_BEGINS.finditer(text)]
    if not cuts or any(content_lines(text[: cuts[0]])):
        cuts.insert(0, 0)
    cuts.append(len(text))

    def read_one(index: int) -> Contents:
        board = text[cuts[index] : cuts[index + 1]]
        try:
            return _read_board(board)
        except SapperError:
            if not cuts[index]:
                raise
        # Once more with the lines above it left blank, so that the error has the file's numbers.
        return _read_board("\n" * text.count("\n", 0, cuts[index]) + board)

    return Entries(len(cuts) - 1, read_one)


def _read_board(text: str) -> Contents:
    if code := _CODE.match(text):
        return Contents("code", Layout.parse(text[code.end() :].rstrip("\"',; \t\n\x1a")))
    lines = content_lines(text.lstrip()[:_SAMPLE])
    symbols = Counter("".join(line for _, line in lines if not names_level(line)).upper())
    # The alphabet that explains the most is the one meant, so an error points at the real typo.
    alphabet, reader = max(_READERS, key=lambda entry: sum(symbols[symbol] for symbol in entry[0]))
    if reader is _read_position and symbols.keys().isdisjoint("012345678F?#H") and "*" in text:
        reader = _read_layout  # its first mine lies beyond the sample
    try:
        return reader(text)
    except ParseError as error:
        foreign = sum(count for it, count in symbols.items() if it.isalpha() and it not in alphabet)
        if foreign <= max(sum(symbols[symbol] for symbol in alphabet), 1):
            raise
        # Mostly other letters: this is prose, and no one kind of board is likelier than the rest.
        raise ParseError(_NO_BOARD, error.line, error.column) from None


def _read_position(text: str) -> Contents:
    found = Position.parse(text)
    if found.mine_count == 0 and (shown_grid(found) == position.ALPHABET["."]).all():
        return Contents("text", Layout.from_mines([], found.rows, found.cols), found)
    return Contents("text", position=found)


def _read_layout(text: str) -> Contents:
    return Contents("text", Layout.parse(text))


_READERS: list[tuple[dict[str, int], Callable[[str], Contents]]] = [
    (position.ALPHABET, _read_position),
    (layout.ALPHABET, _read_layout),
    (letters.ALPHABET, letters.from_text),
]
