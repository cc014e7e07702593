"""The next safe cell. One tracker is kept between calls, as they mostly follow one game."""

from sapper.bot.kernel.tracker import Tracker
from sapper.rules import grid
from sapper.rules.grid import Cell
from sapper.rules.position import Position, is_from_play, view_grid

_MAX_KEPT_CELLS = 300_000
# Taking from a dict and putting back are atomic, so threads never share a tracker.
_kept: dict[tuple[int, int], Tracker] = {}


def next_safe_cell(position: Position, mine_count: int) -> Cell | None:
    """A cell that is proved safe; None if none is found quickly, or no layout fits."""
    rows, cols = position.rows, position.cols
    tracker = _kept.pop((rows, cols), None) or Tracker(rows, cols)
    tracker.see(view_grid(position), mine_count)
    spot = tracker.safe_spot(is_from_play(position))
    if rows * cols <= _MAX_KEPT_CELLS:
        _kept.clear()
        _kept[rows, cols] = tracker
    return grid.cell_at(spot, cols) if spot else None
