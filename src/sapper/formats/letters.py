"""The matrix of letters that `update_board` takes."""

import numpy as np

from sapper.formats.contents import Contents
from sapper.i18n import N_
from sapper.rules import grid
from sapper.rules.grid import HIDDEN
from sapper.rules.layout import layout_from_mask
from sapper.rules.position import position_from_view
from sapper.rules.text import check_mine_count, read_board

SYMBOLS = "B12345678EMX"
ALPHABET = {symbol: code for code, symbol in enumerate(SYMBOLS)}


def from_text(text: str) -> Contents:
    codes, level = read_board(text, ALPHABET, N_("M, E, B, X or 1-8"))
    is_mine = codes >= ALPHABET["M"]
    check_mine_count(int(np.count_nonzero(is_mine)), level)
    # `update_board` takes a matrix of nothing but mines, though no level can be one.
    layout = None if is_mine.all() else layout_from_mask(is_mine)
    view = grid.bordered(np.minimum(codes, HIDDEN))
    position = position_from_view(view, layout.mine_count if layout else None)
    return Contents("matrix", layout, position, letters=np.array(list(SYMBOLS), "S1")[codes])
