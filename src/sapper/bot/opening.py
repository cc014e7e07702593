"""The first move."""

from sapper.rules.dealing import FirstClick
from sapper.rules.grid import Cell
from sapper.rules.level import Level

LARGE_BOARD = 400


def first_cell(level: Level, rule: FirstClick) -> Cell:
    """A corner, or a few cells in when an opening is promised, as MineSweeperProb's tables find."""
    cells = level.rows * level.cols
    if rule is not FirstClick.OPENING or level.mine_count > cells - 9:
        return 0, 0
    inset = 3 if cells >= LARGE_BOARD else 2
    return min(inset, (level.rows - 1) // 2), min(inset, (level.cols - 1) // 2)
