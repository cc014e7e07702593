"""A board with numbered rows and columns, for every command that prints one."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from sapper.rules.grid import Cell

if TYPE_CHECKING:
    from rich.text import Text

# The terminal's own sixteen colours, which suit its background. The symbols carry the meaning.
STYLES = {
    "0": "dim",
    "1": "bright_blue",
    "2": "green",
    "3": "bright_red",
    "4": "magenta",
    "5": "yellow",
    "6": "cyan",
    "7": "bold",
    "8": "bold",
    "F": "bold red",
    "*": "bold",
    "X": "bold reverse red",
}


def numbered_board(picture: str, marks: Mapping[Cell, tuple[str, str]] | None = None) -> "Text":
    """Draw rows of symbols, such as `str(game)`. `marks` gives cells other text and a style."""
    from rich.text import Text

    marks = marks or {}
    lines = picture.splitlines()
    cols = len(lines[0])
    width = max([len(str(cols - 1)), *(len(text) for text, _ in marks.values())])
    margin = len(str(len(lines) - 1))
    board = Text(no_wrap=True)
    board.append(" " * (margin + 1) + "".join(f" {col:>{width}}" for col in range(cols)), "dim")
    for row, line in enumerate(lines):
        board.append(f"\n{row:>{margin}} ", "dim")
        for col, symbol in enumerate(line):
            text, style = marks.get((row, col)) or (symbol, STYLES.get(symbol, ""))
            board.append(" ")
            board.append(f"{text:>{width}}", style)
    return board
