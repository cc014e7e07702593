"""A board with numbered rows and columns, for every command that prints one."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sapper.rules.grid import Cell
from sapper.terminal.skin import NATIVE

if TYPE_CHECKING:
    from rich.text import Text

# The terminal's own sixteen colours, which suit its background. The symbols carry the meaning.
STYLES = {str(clue): color for clue, color in enumerate(NATIVE.clues[:6], 1)}
STYLES |= {"0": "dim", "F": "bold red", "X": "bold reverse red"} | dict.fromkeys("78*", "bold")


def numbered_board(
    picture: str, signs: Mapping[Cell, tuple[str, str]] | None = None, origin: Cell = (0, 0)
) -> "Text":
    """Draw rows of symbols, such as `str(game)`. `signs` gives cells other text and a style.

    If the picture is a part of a board, `origin` is its top left cell.
    """
    from rich.text import Text

    signs = signs or {}
    lines = picture.splitlines()
    top, left = origin
    cols = range(left, left + len(lines[0]))
    width = max([len(str(cols[-1])), *(len(text) for text, _ in signs.values())])
    margin = len(str(top + len(lines) - 1))
    board = Text(no_wrap=True)
    board.append(" " * (margin + 1) + "".join(f" {col:>{width}}" for col in cols), "dim")
    for row, line in enumerate(lines, top):
        board.append(f"\n{row:>{margin}} ", "dim")
        for col, symbol in enumerate(line, left):
            text, style = signs.get((row, col)) or (symbol, STYLES.get(symbol, ""))
            board.append(" ")
            board.append(f"{text:>{width}}", style)
    return board


def window(centre: int, size: int, most: int) -> slice:
    """At most so many of a board's rows or columns, around one of them."""
    first = max(0, min(centre - most // 2, size - most))
    return slice(first, first + most)
