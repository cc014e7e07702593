"""Boards in text, one or many to a file: our own notations first, and then any other."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sapper.errors import LimitExceeded, ParseError, SapperError
from sapper.formats import letters
from sapper.formats.contents import Contents, Entries
from sapper.formats.text import cells, splitting
from sapper.formats.text.readings import NoReadingFits, TwoReadingsFit, interpret
from sapper.formats.text.symbols import CODES
from sapper.rules import layout, position
from sapper.rules.edges import split_cut_line
from sapper.rules.grid import HIDDEN
from sapper.rules.layout import Layout
from sapper.rules.position import Position, shown_grid
from sapper.rules.text import content_lines, names_level, read_board, with_line_feeds, words_of

_CODE = re.compile(r"\W*+(?=sap\d{1,4}-)", re.I)
_MINE_COUNT = re.compile(
    r"^[ \t]*(?:mines?(?: count)?[ \t:=]+(\d{1,9})|(\d{1,9}) mines?)[ \t]*$", re.I | re.M
)
_SAMPLE = 100_000
_EXPECTED = "a number, or a symbol for a mine, a flag or a hidden cell, such as *, F or ."
_NO_BOARD = (
    "this text is not a board: expected a position (0-8, . and F), a layout (*, S and .) "
    "or a matrix (M, E, B, X and 1-8)"
)


def read(text: str) -> Entries:
    text = with_line_feeds(text)
    spans = splitting.split(text)

    def read_one(index: int) -> Contents:
        start, end, mine_count = spans[index]
        try:
            return _read_board(text[start:end], mine_count)
        except SapperError:
            if not start:
                raise
        # Once more with the lines above it left blank, so that the error has the file's numbers.
        return _read_board("\n" * text.count("\n", 0, start) + text[start:end], mine_count)

    return Entries(len(spans), read_one)


def _read_board(text: str, mine_count: int | None) -> Contents:
    if code := _CODE.match(text):
        return Contents("code", Layout.parse(text[code.end() :].rstrip("\"',; \t\n\x1a")))
    text, cut, stated = split_cut_line(text) if ":" in text else (text, (), None)
    if ("n" in text or "N" in text) and (line := _MINE_COUNT.search(text)):
        text, stated = text[: line.start()] + text[line.end() :], int(line[1] or line[2])
    plain = cells.one_character_each(text)
    try:
        contents = _read_cells(plain, is_piece=bool(cut))
    except ParseError as error:
        if not (error.line and cells.is_list(text)):
            raise
        # The rows of a list are not its lines.
        problem = str(error).partition(": ")[2]
        raise ParseError(f"in row {error.line} of the list: {problem}") from None
    if cut:
        contents = replace(contents, layout=None, position=contents.as_position().as_piece(cut))
    return _with_mine_count(contents, stated if mine_count is None else mine_count)


def _with_mine_count(contents: Contents, count: int | None) -> Contents:
    if count is None:
        return contents
    if contents.layout and contents.layout.mine_count != count:
        found = contents.layout.mine_count
        raise ParseError(f"the board has {found} mines, but the text says {count}")
    return replace(
        contents, position=contents.position and contents.position.with_mine_count(count)
    )


def _read_cells(text: str, is_piece: bool) -> Contents:
    lines = content_lines(text.lstrip()[:_SAMPLE])
    rows = (line for _, line in lines if not names_level(line))
    symbols = Counter("".join(word for line in rows for word in words_of(line)).upper())
    # The alphabet that explains the most is the one meant, so an error points at the real typo.
    alphabet, reader = max(_READERS, key=lambda entry: sum(symbols[symbol] for symbol in entry[0]))
    if reader is _read_position and symbols.keys().isdisjoint("012345678F?#H") and "*" in text:
        alphabet, reader = layout.ALPHABET, _read_layout  # its first mine lies beyond the sample
    try:
        ours = reader(text)
    except LimitExceeded:
        raise
    except SapperError as error:
        return _read_foreign(text, is_piece, symbols, alphabet, error)
    if _is_odd(ours, set(symbols)):
        with suppress(NoReadingFits):
            if (other := _interpreted(text, is_piece)).notice:
                return other
    return ours


def _is_odd(contents: Contents, symbols: set[str]) -> bool:
    """Whether text that passes for our own was more likely meant otherwise."""
    if contents.letters is not None:
        assert contents.position is not None
        shown = shown_grid(contents.position)
        fits = contents.layout and ((shown == HIDDEN) | (shown == contents.layout.counts)).all()
        return "X" in symbols and symbols.isdisjoint("BEM") and not fits
    return symbols == {"0", "1"} or ("." in symbols and not symbols.isdisjoint("#?H"))


def _read_foreign(
    text: str, is_piece: bool, symbols: Counter[str], alphabet: dict[str, int], error: SapperError
) -> Contents:
    """`error` is why the text is not in the `alphabet` of ours that it is nearest to."""
    others = {symbol: count for symbol, count in symbols.items() if symbol not in alphabet}
    unknown = [symbol for symbol in others if symbol not in CODES]
    in_words = sum(count for symbol, count in others.items() if symbol.isalpha())
    if unknown and in_words > max(symbols.total() - sum(others.values()), 1):
        place = (error.line, error.column) if isinstance(error, ParseError) else ()
        raise ParseError(_NO_BOARD, *place) from None
    if symbols["E"] and alphabet is letters.ALPHABET:
        raise error
    try:
        return _interpreted(text, is_piece)
    except TwoReadingsFit:
        raise
    except ParseError as failure:
        foreign_error = failure
    if not unknown and (spaced := cells.with_blank_cells(text)):
        with suppress(NoReadingFits):
            found = _interpreted(spaced, is_piece)
            board = found.layout or found.as_position()
            # Spaces that cannot be seen decide the width, so the notice gives it.
            return replace(found, notice=f"{found.notice}, so the board is {board.cols} cells wide")
    # One stray symbol is likelier a slip than another notation.
    strays = "".join(symbol * count for symbol, count in others.items() if symbol in CODES)
    is_slip = len(strays) == 1 and strays.isascii() and isinstance(foreign_error, NoReadingFits)
    if strays and not is_slip:
        raise foreign_error
    if is_slip:
        error.args = (f"{error}; and {foreign_error}",)
    raise error


def _interpreted(text: str, is_piece: bool) -> Contents:
    board = read_board(text, CODES, _EXPECTED)
    return interpret(board.cells, board.level, is_piece=is_piece, has_capital_x="X" in text)


def _read_position(text: str) -> Contents:
    found = Position.parse(text)
    if found.mine_count == 0 and (shown_grid(found) == HIDDEN).all():
        return Contents("text", Layout.from_mines([], found.rows, found.cols), found)
    return Contents("text", position=found)


def _read_layout(text: str) -> Contents:
    return Contents("text", Layout.parse(text))


_READERS: list[tuple[dict[str, int], Callable[[str], Contents]]] = [
    (position.ALPHABET, _read_position),
    (layout.ALPHABET, _read_layout),
    (letters.ALPHABET, letters.from_text),
]
