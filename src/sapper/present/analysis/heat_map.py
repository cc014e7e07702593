"""The chance of a mine in each cell as a colour and a label, and the answer as an SVG picture."""

import textwrap
from bisect import bisect

from sapper.i18n import _, language
from sapper.present.analysis.findings import Findings
from sapper.present.analysis.screen import description, headline
from sapper.present.blocks import Text
from sapper.rules.grid import Cell
from sapper.rules.position import position_picture
from sapper.rules.svg import SIDE, CellShading, board_svg

MAX_SVG_CELLS = 250_000

_LEAST_CAPTION_WIDTH = 34
_CHARACTER_PX = 7
_SAFE = CellShading("#7fd1ae", "S", "#000000")
_MINE = CellShading("#7f1d1d", "M", "#ffffff")
_LIKELY_SAFE = CellShading("#dcefe6", "S?", "#000000")
_LIKELY_MINE = CellShading("#e3c4c4", "M?", "#000000")
_UNREAD = "#d4d4d4"
# Darker means more dangerous, so that the map also reads without telling hues apart.
_STEPS = (10, 20, 30, 45, 60, 80)
_HEAT = ("#fff7d6", "#feeaa6", "#fed676", "#feb24c", "#fd8d3c", "#f26b3a", "#e8543a")


def shadings(found: Findings) -> dict[Cell, CellShading]:
    position, percents, cells = found.position, found.odds.percents, {}
    for row, col in position.hidden:
        percent = percents[row][col]
        heat = CellShading(_HEAT[bisect(_STEPS, percent)], str(percent), "#000000")
        cells[row, col] = {0: _SAFE, 100: _MINE}.get(percent, heat)
    for cell, proof in found.in_doubt.items():
        cells[cell] = _LIKELY_MINE if proof.is_mine else _LIKELY_SAFE
    for cell in position.doubts.cells:
        cells[cell] = CellShading(_UNREAD, f"{position[cell]}?", "#000000")
    return cells | dict.fromkeys(position.doubts.unknown, CellShading(_UNREAD, "?", "#000000"))


def legend(found: Findings) -> str:
    keys = [found.odds.legend, _("S: proved safe. M: proved mine.")]
    if found.in_doubt:
        keys.append(_("S? and M?: only on a condition."))
    if found.position.doubts.cells or found.position.doubts.unknown:
        keys.append(_("Any other cell with a ? was not read for certain."))
    return " ".join(keys)


@language("en")  # as every file is
def heat_map_svg(found: Findings) -> str:
    """The caption has the conditions, since the picture will be passed on without the page."""
    blocks = list(description(found, lambda claim, _needed: [Text(claim)]))
    if found.safe or not found.likely_safe:
        blocks.insert(0, headline(found))
    paragraphs = [block.words for block in blocks if isinstance(block, Text)]
    paragraphs += [legend(found), _("Cells are (row,column), counted from 0.")]
    width = max(found.position.cols * SIDE // _CHARACTER_PX - 2, _LEAST_CAPTION_WIDTH)
    caption = "\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    return board_svg(position_picture(found.position), shadings(found), caption)
