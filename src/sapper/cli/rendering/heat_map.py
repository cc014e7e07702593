"""The chance of a mine in each cell, drawn for a terminal or as SVG."""

import shutil
import sys
from bisect import bisect
from collections.abc import Iterator

from rich.text import Text

from sapper.cli.rendering.board import numbered_board
from sapper.present.odds import odds_view
from sapper.rules.grid import Cell
from sapper.rules.position import Position, position_picture
from sapper.rules.svg import Note, board_svg
from sapper.solver.analysis import Analysis

MAX_TERMINAL_CELLS = 40_000
MAX_SVG_CELLS = 250_000

_WIDEST_WITH_SIGNS = 19  # columns that fit 80 characters with a % in every cell
_SAFE, _MINE = "#7fd1ae", "#7f1d1d"
# Darker means more dangerous, so that the map also reads without telling hues apart.
_STEPS = (10, 20, 30, 45, 60, 80)
_HEAT = ("#fff7d6", "#feeaa6", "#fed676", "#feb24c", "#fd8d3c", "#f26b3a", "#e8543a")


def heat_map(position: Position, analysis: Analysis) -> Text:
    """The numbered board and its key. A terminal that is too narrow gets it in strips."""
    if position.rows * position.cols > MAX_TERMINAL_CELLS:
        return Text(f"A board of over {MAX_TERMINAL_CELLS:,} cells is too large to draw here.")
    has_signs = position.cols <= _WIDEST_WITH_SIGNS
    marks = {}
    for cell, note in _notes(position, analysis):
        # Two digits at the least, so that a chance is never taken for a clue.
        text = note.text
        if text.isdigit():
            text = f"{text}%" if has_signs else text.zfill(2)
        marks[cell] = (text, f"{note.ink} on {note.fill}")
    board = numbered_board(position_picture(position), marks)
    if sys.stdout.isatty():
        board = _in_strips(board, position, shutil.get_terminal_size().columns)
    return Text("\n").join([board, Text(_key(analysis, "%" if has_signs else "Two digits"))])


def heat_map_svg(position: Position, analysis: Analysis) -> str:
    caption = _key(analysis, "Shaded cells").replace(". ", ".\n")
    return board_svg(position_picture(position), dict(_notes(position, analysis)), caption)


def _notes(position: Position, analysis: Analysis) -> Iterator[tuple[Cell, Note]]:
    percents = odds_view(analysis).percents
    for cell in position.hidden:
        percent = percents[cell[0]][cell[1]]
        if percent == 0:
            yield cell, Note(_SAFE, "S", "#000000")
        elif percent == 100:
            yield cell, Note(_MINE, "M", "#ffffff")
        else:
            yield cell, Note(_HEAT[bisect(_STEPS, percent)], str(percent), "#000000")


def _key(analysis: Analysis, figures: str) -> str:
    meaning = "chance of a mine" if analysis.exact else "estimated chance of a mine"
    unit = "" if figures == "%" else ", in %"
    key = f"{figures}: {meaning}{unit}. S: proved safe. M: proved mine."
    return key if analysis.exact else f"{key}\nEstimates: the position is too tangled to count."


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
