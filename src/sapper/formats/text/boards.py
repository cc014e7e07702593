"""Boards in text, one or many to a file: our own notations first, and then any other."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sapper.errors import LimitExceeded, ParseError, SapperError
from sapper.formats import letters
from sapper.formats.contents import Contents, Entries
from sapper.formats.text import cells, spaces, splitting
from sapper.formats.text.readings import NoReadingFits, interpret
from sapper.formats.text.symbols import CODES
from sapper.i18n import N_, _
from sapper.rules import layout, position
from sapper.rules.doubts import split_doubt_lines
from sapper.rules.edges import split_cut_line
from sapper.rules.grid import HIDDEN
from sapper.rules.layout import Layout
from sapper.rules.position import Position, shown_grid
from sapper.rules.text import (
    content_lines,
    names_level,
    read_board,
    without_fences,
    words_of,
    wrong_mine_count,
)

_MINE_COUNT = re.compile(
    r"^[ \t]*(?:mines?(?: count)?[ \t:=]+(\d{1,9})|(\d{1,9}) mines?)[ \t]*$", re.I | re.M
)
_SAMPLE = 100_000
_EXPECTED = N_("a number, or a symbol for a mine, a flag or a hidden cell, such as *, F or .")
_NO_BOARD = N_(
    "this text is not a board: expected a position (0-8, . and F), a layout (*, S and .) "
    "or a matrix (M, E, B, X and 1-8)"
)


def read(text: str) -> Entries:
    head, text = text[:_SAMPLE], without_fences(text)
    spans = splitting.split(text)

    def read_one(index: int) -> Contents:
        start, end, mine_count = spans[index]
        try:
            contents = _read_board(text[start:end], mine_count)
        except SapperError:
            if not start:
                raise
            # Once more with the lines above it left blank, so the error has the file's numbers.
            return _read_board("\n" * text.count("\n", 0, start) + text[start:end], mine_count)
        if start or not (contents.position and spaces.may_lack_a_row(head, contents.position.rows)):
            return contents
        skipped = _("an empty line was skipped: if it is a row of zeros, write 0 for each")
        return replace(contents, notice="; ".join(filter(None, (contents.notice, skipped))))

    return Entries(len(spans), read_one)


def _read_board(text: str, mine_count: int | None) -> Contents:
    if code := re.match(r"\W*+(?=sap\d{1,4}-)", text, re.I):
        return Contents("code", Layout.parse(text[code.end() :].rstrip("\"',; \t\n\x1a")))
    if ":" in text and split_doubt_lines(text)[1]:
        return Contents("text", position=Position.parse(text, mine_count))
    text, cut, stated = split_cut_line(text) if ":" in text else (text, (), None)
    if ("n" in text or "N" in text) and (line := _MINE_COUNT.search(text)):
        text, stated = text[: line.start()] + text[line.end() :], int(line[1] or line[2])
    bare = cells.without_decoration(text)
    try:
        contents = _read_cells(bare, is_piece=bool(cut))
    except ParseError as error:
        if not (error.line and cells.is_list(text)):
            raise
        message = _("in row {row} of the list: {problem}", row=error.line, problem=error.problem)
        raise ParseError(message) from None
    if cut:
        contents = replace(contents, layout=None, position=contents.as_position().as_piece(cut))
    return _with_mine_count(contents, stated if mine_count is None else mine_count)


def _with_mine_count(contents: Contents, count: int | None) -> Contents:
    if count is None:
        return contents
    if contents.layout and contents.layout.mine_count != count:
        raise ParseError(wrong_mine_count(contents.layout.mine_count, count))
    return replace(
        contents, position=contents.position and contents.position.with_mine_count(count)
    )


def _read_cells(text: str, is_piece: bool) -> Contents:
    """Spaces are cells if the rules allow it: were they skipped, the other cells would shift."""
    misfit = None
    if filled := spaces.as_cells(text):
        try:
            contents = _interpreted(filled, is_piece)
        except ParseError as error:
            if not (error.line or isinstance(error, NoReadingFits)):
                raise  # the rules allow it in two ways
            misfit = error
        else:
            spaces.check_margins(filled)
            return contents
    try:
        return _read_symbols(cells.one_character_each(text), is_piece)
    except ParseError as error:
        if isinstance(misfit, NoReadingFits):
            error.args = (f"{error}; {misfit}",)
        raise


def _read_symbols(text: str, is_piece: bool) -> Contents:
    lines = content_lines(text.lstrip()[:_SAMPLE])
    rows = (line for _number, line in lines if not names_level(line))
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
        others = Counter({it: count for it, count in symbols.items() if it not in alphabet})
        in_words = sum(count for symbol, count in others.items() if symbol.isalpha())
        if others.keys() - CODES and in_words > max(symbols.total() - others.total(), 1):
            place = (error.line, error.column) if isinstance(error, ParseError) else ()
            raise ParseError(_(_NO_BOARD), *place) from None
        if symbols["E"] or others.keys().isdisjoint(CODES):
            raise
        try:
            return _interpreted(text, is_piece)
        except NoReadingFits as misfit:
            if others.total() > 1:
                raise
            error.args = (f"{error}; {misfit}",)  # one stray symbol is likeliest a slip
            raise error from None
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


def _interpreted(text: str, is_piece: bool) -> Contents:
    codes, level = read_board(text, CODES, _EXPECTED)
    return interpret(codes, level, is_piece=is_piece)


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
