"""Says why no layout fits a position."""

import time

import numpy as np

from sapper.errors import Contradiction
from sapper.rules import grid
from sapper.rules.grid import HIDDEN, Cell, Grid
from sapper.rules.position import Position
from sapper.rules.prose import listing, say, shifted_cells
from sapper.solver.engines import ASSUMED_MINE, ASSUMED_SAFE
from sapper.solver.impossible import local_clash, mine_bounds
from sapper.solver.kernel.engine import Engine
from sapper.solver.pieces import assumed_density, extended_corner

MAX_CLUES_NAMED = 6


def refuse_impossible(position: Position, view: Grid, deadline: float) -> None:
    """Raise a Contradiction that shows without counting, if there is one."""
    if assumed_density(position) is None:
        count = position.level.mine_count
        least, most = mine_bounds(view, (time.monotonic() + deadline) / 2)
        if not least <= count <= most:
            raise mine_count_error(view, count, least - count, most - count)
    if (spot := local_clash(view, deadline)) is not None:
        now = time.monotonic()
        raise clash_error(position, view, spot, now + min(max(deadline - now, 0.1), 2))


def mine_count_error(view: Grid, mine_count: int, least_more: int, most_more: int) -> Contradiction:
    if least_more > 0:
        reason = f"need at least {mine_count + least_more}"
    elif most_more < 0:
        reason = f"leave room for at most {mine_count + most_more}"
    else:
        reason = "allow fewer or more, but not that many"
    return Contradiction(
        f"no layout fits the mine count of {mine_count}: the clues{_and_flags(view)} {reason}"
    )


def clash_error(position: Position, view: Grid, spot: int, deadline: float) -> Contradiction:
    """Name clues near `spot` that clash: if time allows, a set from which none can be dropped."""
    cells = grid.inside(view)
    near = grid.cell_at(spot, cells.shape[1])
    found = _clashing_clues(cells, near, deadline)
    clues = shifted_cells(found or [near], extended_corner(position))
    names: list[str] = [say("the {} at {}", position[it], it) for it in clues[:MAX_CLUES_NAMED]]
    if len(clues) > MAX_CLUES_NAMED:
        names.append(f"{len(clues) - MAX_CLUES_NAMED} more clues")
    if not found:
        fault = say("the clues{} around {} cannot all be right", _and_flags(view), clues[0])
    elif len(names) == 1:
        fault = say("{} cannot be met by the cells{} around it", names[0], _and_flags(view))
    else:
        fault = say("{}{} cannot all be right", listing(names), _and_flags(view))
    return Contradiction("no layout fits: " + fault, clues)


def _and_flags(view: Grid) -> str:
    return " and flags" if (view == ASSUMED_MINE).any() else ""


def _clashing_clues(cells: Grid, near: Cell, deadline: float) -> list[Cell]:
    """Empty if the time runs out before any are found."""
    # 1. Widen a window until the clues in it clash by themselves.
    radius = 0
    while True:
        top, left = max(near[0] - radius - 1, 0), max(near[1] - radius - 1, 0)
        window = cells[top : near[0] + radius + 2, left : near[1] + radius + 2]
        clues = [
            (row, col)
            for row, col in grid.cells_where(window < HIDDEN)
            if max(abs(top + row - near[0]), abs(left + col - near[1])) <= radius
        ]
        engine = Engine(*window.shape)
        if radius >= max(cells.shape) or _clash(engine, window, clues):
            break
        if time.monotonic() > deadline:
            return []
        radius = 2 * radius + 1

    # 2. Drop clues for as long as the rest still clash: many at a time, then one by one.
    size = len(clues)
    while size > 1:
        size = (size + 1) // 2
        index = 0
        while index < len(clues) and time.monotonic() < deadline:
            rest = clues[:index] + clues[index + size :]
            if _clash(engine, window, rest):
                clues = rest
            else:
                index += size
    return [(top + row, left + col) for row, col in clues]


def _clash(engine: Engine, window: Grid, clues: list[Cell]) -> bool:
    """Whether these clues clash when the other open cells show no number."""
    cells = np.where(window < HIDDEN, np.uint8(ASSUMED_SAFE), window)
    for clue in clues:
        cells[clue] = window[clue]
    return engine.clues_clash(grid.bordered(cells))
