"""The chance of a mine in each cell, drawn for a terminal or as SVG."""

import shutil
import sys
import textwrap
from bisect import bisect
from collections.abc import Iterator

from rich.text import Text

from sapper.cli.output import wrapped
from sapper.cli.rendering.board import numbered_board
from sapper.present.odds import OddsView, odds_view
from sapper.rules.grid import Cell
from sapper.rules.position import Position, position_picture
from sapper.rules.svg import CellShading, board_svg
from sapper.solver.analysis import Analysis

MAX_TERMINAL_CELLS = 40_000
MAX_SVG_CELLS = 250_000

_WIDEST_WITH_SIGNS = 19  # columns that fit 80 characters with a % in every cell
_CAPTION_WIDTH = 34
_PROOFS = "S: proved safe. M: proved mine."
_SAFE, _MINE = "#7fd1ae", "#7f1d1d"
# Darker means more dangerous, so that the map also reads without telling hues apart.
_STEPS = (10, 20, 30, 45, 60, 80)
_HEAT = ("#fff7d6", "#feeaa6", "#fed676", "#feb24c", "#fd8d3c", "#f26b3a", "#e8543a")


def heat_map(position: Position, analysis: Analysis) -> Text:
    """The numbered board and its key. A terminal that is too narrow gets it in strips."""
    if position.rows * position.cols > MAX_TERMINAL_CELLS:
        return Text(f"A board of over {MAX_TERMINAL_CELLS:,} cells is too large to draw here.")
    has_signs = position.cols <= _WIDEST_WITH_SIGNS
    marks, odds = {}, odds_view(analysis)
    for cell, note in _notes(position, odds):
        # Two digits at the least, so that a chance is never taken for a clue.
        text = note.text
        if text.isdigit():
            text = f"{text}%" if has_signs else text.zfill(2)
        marks[cell] = (text, f"{note.ink} on {note.fill}")
    board = numbered_board(position_picture(position), marks)
    if sys.stdout.isatty():
        board = _in_strips(board, position, shutil.get_terminal_size().columns)
    return Text("\n").join([board, Text(wrapped(f"{odds.legend} {_PROOFS}"))])


def heat_map_svg(position: Position, analysis: Analysis) -> str:
    odds = odds_view(analysis)
    caption = "\n".join([*textwrap.wrap(odds.legend, _CAPTION_WIDTH), _PROOFS])
    return board_svg(position_picture(position), dict(_notes(position, odds)), caption)


def _notes(position: Position, odds: OddsView) -> Iterator[tuple[Cell, CellShading]]:
    for cell in position.hidden:
        percent = odds.percents[cell[0]][cell[1]]
        if percent == 0:
            yield cell, CellShading(_SAFE, "S", "#000000")
        elif percent == 100:
            yield cell, CellShading(_MINE, "M", "#ffffff")
        else:
            yield cell, CellShading(_HEAT[bisect(_STEPS, percent)], str(percent), "#000000")


def _in_strips(board: Text, position: Position, columns: int) -> Text:
    lines = board.split("\n")
    margin, length = len(str(position.rows - 1)) + 1, len(lines[0])
    cell_width = (length - margin) // position.cols
    strip_count = -(-position.cols // max((columns - margin) // cell_width, 1))
    width = -(-position.cols // strip_count) * cell_width
    strips = (
        Text("\n").join(line[:margin] + line[left : left + width] for line in lines)
        for left in range(margin, length, width)
    )
    return Text("\n\n").join(strips)
