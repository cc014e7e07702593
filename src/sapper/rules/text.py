"""Reads boards from text as people save and type it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice

import numpy as np

from sapper.errors import LimitExceeded, ParseError, SapperError, at_place
from sapper.i18n import _, ngettext
from sapper.rules.checks import MAX_CELLS, check_size, check_type, quoted
from sapper.rules.grid import Grid
from sapper.rules.level import LEVEL_PATTERN, STANDARD_LEVELS, Level

_SPACES = " \u00a0\u2009\u202f\u3000"
_INVISIBLE = "\ufeff\u200b\x1a"
_FILLER = _SPACES + _INVISIBLE + "\t,;\"'\n"
_DROP_FILLER = str.maketrans("", "", _FILLER)
_EMPTY_CELL = re.compile(f"[,;][{_SPACES}\t\"']*[,;]|\t\t")
_SEPARATOR = re.compile(f"[{_SPACES}\t,;]")
_LONG_CELL = re.compile(f"[^{_FILLER}]{{2}}")
# A Markdown fence, and the line that tells Excel a file's separator.
_WRAPPING = re.compile(r"^[ \t\ufeff]*(?:```\w*|sep=.)[ \t]*(?=\r|$)", re.M)
_WORD = re.compile(f"[^{_FILLER}]+")
# Any blank lines and indent, and then the rest of a line.
_NEXT_LINE = re.compile(f"[{_FILLER}]*+([^\n]*+)")
_HEAD = 200_000  # characters: enough for the first lines of any board that is printed with numbers
_UNKNOWN = 255


def unwrap(text: str) -> str:
    """Blank what programs put around a board. Lines and columns stay as they were."""
    return _without_numbering(without_fences(text))


def without_fences(text: str) -> str:
    return _WRAPPING.sub("", text) if "```" in text or "sep=" in text else text


def read_board(text: str, alphabet: Mapping[str, int], expected: str) -> tuple[Grid, Level | None]:
    """The cells, and the level above them. `alphabet` gives the codes; `expected` describes it."""
    text = unwrap(check_type(text, str, "the board"))
    if len(text) > MAX_CELLS and len(text) - sum(map(text.count, _FILLER + "\r")) > MAX_CELLS + 100:
        raise LimitExceeded(_("too large: a board may have at most {most} cells", most=MAX_CELLS))
    lines = content_lines(text)
    first = list(islice(lines, 1))
    level = _read_level(*first[0]) if first else None
    rows = lines if level else chain(first, lines)
    return read_rows(rows, alphabet, expected, level), level


def read_rows(
    lines: Iterable[tuple[int, str]],
    alphabet: Mapping[str, int],
    expected: str,
    level: Level | None,
) -> Grid:
    """The cells in numbered lines, which must fit the level if there is one."""
    codes = {it: code for symbol, code in alphabet.items() for it in (symbol, symbol.lower())}
    ascii_codes = bytes(codes.get(chr(byte), _UNKNOWN) for byte in range(256))

    cells = bytearray()
    rows = cols = number = margin = 0
    for number, line in lines:
        if level and rows == level.rows:
            raise ParseError(
                _("one row too many: the level {level} has {rows}", level=level, rows=rows), number
            )
        characters = line.translate(_DROP_FILLER)
        if len(cells) + len(characters) > MAX_CELLS:
            check_size(rows + 1, max(cols, len(characters)))
        if characters.isascii():
            row = characters.encode().translate(ascii_codes)
        else:
            row = bytes(codes.get(character, _UNKNOWN) for character in characters)
        if _UNKNOWN in row:
            stranger = characters[row.index(_UNKNOWN)]
            raise ParseError(
                _(
                    "unknown character {character}: expected {symbols}",
                    character=quoted(stranger),
                    symbols=_(expected),
                ),
                number,
                line.index(stranger) + 1,
            )
        _check_separators(line, number)
        if rows and _empty_cells_before(line) != margin:
            raise ParseError(
                _("a cell is empty at the start of this row or the one above"), number, 1
            )
        margin = _empty_cells_before(line)
        cols = cols or (level.cols if level else len(row))
        if len(row) != cols:
            raise ParseError(
                _wrong_length(len(row), cols, level),
                number,
                _column_of_cell(line, cols),
            )
        cells += row
        rows += 1

    if not rows:
        raise ParseError(_("there is no board here: expected one line for each row"))
    if level and level.rows != rows:
        raise ParseError(
            ngettext(
                "the board ends after {count} row, but the level {level} has {rows}",
                "the board ends after {count} rows, but the level {level} has {rows}",
                rows,
                level=level,
                rows=level.rows,
            ),
            number,
        )
    return np.frombuffer(cells, np.uint8).reshape(rows, cols)


def check_mine_count(found: int, level: Level | None) -> None:
    """Of the mines in a board's text, against its first line."""
    if level and level.mine_count != found:
        raise ParseError(wrong_mine_count(found, level.mine_count))


def wrong_mine_count(found: int, stated: int) -> str:
    return _("the mine count is {found}, not {count}", found=found, count=stated)


def write_board(cells: Grid, symbols: str) -> str:
    """One line a row, with `symbols[code]` for each cell."""
    lines = np.full((cells.shape[0], cells.shape[1] + 1), ord("\n"), np.uint8)
    lines[:, :-1] = np.frombuffer(symbols.encode(), np.uint8)[cells]
    return lines.tobytes()[:-1].decode()


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold more than separators, with their numbers."""
    text = with_line_feeds(text)
    return ((number, text[start:end].rstrip(_FILLER)) for number, start, end in line_spans(text))


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def line_spans(text: str) -> Iterator[tuple[int, int, int]]:
    """The number, start and end of each of the `content_lines`. Blank ones cost next to nothing."""
    number = 1
    for found in _NEXT_LINE.finditer(text):
        before, (content, end) = found.start(), found.span(1)
        if content < end:
            number += text.count("\n", before, content)
            yield number, text.rfind("\n", before, content) + 1, end


def words_of(line: str) -> list[str]:
    return _WORD.findall(line)


def counts_up(labels: Sequence[str]) -> bool:
    """Whether these label rows or columns: from 0, 1 or A, and perhaps by their last digit."""
    first = labels[0] if labels else ""
    return all(_is_label(label, index, first) for index, label in enumerate(labels or [""]))


def names_level(line: str) -> bool:
    words = line.strip(_FILLER).lower()
    return words in STANDARD_LEVELS or LEVEL_PATTERN.fullmatch(words) is not None


def _without_numbering(text: str) -> str:
    """Blank the labels of the columns and rows, as our commands, pandas and people write them."""
    head = content_lines(text.lstrip("\r\n")[:_HEAD])
    top = [line for _, line in islice(head, 3) if not names_level(line)]
    if len(top) < 2 or not _numbers_columns(top[0], top[1]):
        return text
    text, first = with_line_feeds(text), words_of(top[1])[0]
    spans = (span for _, *span in line_spans(text) if not names_level(text[span[0] : span[1]]))
    header, done = next(spans)
    parts, row = [text[:header]], 0
    for start, end in spans:
        if (label := _WORD.search(text, start, end)) and _is_label(label[0], row, first):
            parts += text[done : label.start()], " " * len(label[0])
            done, row = label.end(), row + 1
    return "".join([*parts, text[done:]])


def _numbers_columns(line: str, below: str) -> bool:
    """Such a line could be a row of clues, but that the one below it has one cell more."""
    numbers, (label, *cells) = words_of(line), words_of(below)
    if len(numbers) == 1 and len(cells) == 1:
        numbers = list(numbers[0])
    cols = len(cells[0]) if len(cells) == 1 else len(cells)
    # A pasted board often loses the indent of its first line.
    is_plain = line[0] in _FILLER or len(numbers) > 3
    return is_plain and cols == len(numbers) and counts_up(numbers) and counts_up([label])


def _is_label(word: str, index: int, first: str) -> bool:
    if first in ("a", "A"):
        return index < 26 and word == chr(ord(first) + index)
    if first not in ("0", "1", "00", "01"):
        return False
    number = int(first) + index
    return word in (str(number), f"{number:02}", str(number % 10))


def _read_level(number: int, line: str) -> Level | None:
    if not names_level(line):
        return None
    try:
        return Level.parse(line.strip(_FILLER))
    except SapperError as error:
        raise type(error)(at_place(str(error), number)) from None


def _wrong_length(count: int, cols: int, level: Level | None) -> str:
    if level:
        return ngettext(
            "this row has {count} cell, but the level {level} has {cols}",
            "this row has {count} cells, but the level {level} has {cols}",
            count,
            level=level,
            cols=cols,
        )
    return ngettext(
        "this row has {count} cell, but the first row has {cols}",
        "this row has {count} cells, but the first row has {cols}",
        count,
        cols=cols,
    )


def _check_separators(line: str, number: int) -> None:
    """Refuse what would shift cells out of their columns if separators were simply dropped."""
    start = len(line) - len(line.lstrip(_FILLER))
    if empty := _EMPTY_CELL.search(line, start):
        raise ParseError(_("a cell is empty"), number, empty.end())
    if _SEPARATOR.search(line, start) and (long := _LONG_CELL.search(line, start)):
        raise ParseError(
            _("a cell is one character: separate all the cells of a row, or none"),
            number,
            long.end(),
        )


def _empty_cells_before(line: str) -> int:
    """A spreadsheet's empty first column does no harm, as long as every row has it."""
    row = line.lstrip(_FILLER)
    indent = line[: len(line) - len(row)]
    return indent.count(",") + indent.count(";") + (indent.count("\t") if "\t" in row else 0)


def _column_of_cell(line: str, index: int) -> int:
    """The column of cell `index` in a line, or the one after the end."""
    columns = (column for column, it in enumerate(line, 1) if it not in _FILLER)
    return next(islice(columns, index, None), len(line) + 1)
