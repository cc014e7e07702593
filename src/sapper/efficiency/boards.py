"""Boards on which a high efficiency is possible, for practice.

Such boards are rare among random ones, so a random board is changed instead: one mine at a time
moves elsewhere, and stays there unless that makes the board worse.
"""

from collections.abc import Callable

import numpy as np

from sapper.efficiency.routes import fewest_clicks
from sapper.errors import NoBoardFound
from sapper.i18n import _
from sapper.rules.checks import check_seed
from sapper.rules.dealing import FirstClick, deal
from sapper.rules.kernel.rng import Rng
from sapper.rules.layout import Layout, layout_from_mask, mine_grid
from sapper.rules.level import Level

# The search is bounded by a count of work, not by time, so that a seed always gives one board.
_MOST_CELLS = 10_000_000
_MOST_TRIES = 20_000
_TRIES_FROM_ONE_DEAL = 5_000


def efficient_board(
    level: Level, percent: int, seed: int | None, report: Callable[[int], None] = lambda _: None
) -> Layout:
    """A board with an opening for its start, on which 3BV / clicks can reach this percentage.

    ZiNi's route shows that it can. `report` is told the best percentage so far. Raises
    NoBoardFound if the search falls short.
    """
    rng, start = Rng(check_seed(seed)), (level.rows // 2, level.cols // 2)
    can_take_mine = np.ones((level.rows, level.cols), np.bool_)
    can_take_mine[max(start[0] - 1, 0) : start[0] + 2, max(start[1] - 1, 0) : start[1] + 2] = False
    best = 0.0
    for number in range(min(_MOST_TRIES, _MOST_CELLS // can_take_mine.size)):
        if number % _TRIES_FROM_ONE_DEAL == 0:
            kept, to_match = mine_grid(deal(level, start, FirstClick.OPENING, rng.bits())), 0.0
        mines = kept.copy()
        sources, targets = np.flatnonzero(kept), np.flatnonzero(can_take_mine & ~kept)
        if len(sources) and len(targets):
            mines.flat[sources[rng.below(len(sources))]] = False
            mines.flat[targets[rng.below(len(targets))]] = True
        layout = layout_from_mask(mines, start)
        reached = 100 * layout.bbbv / layout.zini
        if reached >= percent and layout.bbbv > 1:
            # ZiNi ignores the start, which counts as a click. With no time, the route repeats.
            reached = 100 * layout.bbbv / (len(fewest_clicks(layout, timeout=0).moves) + 1)
            if reached >= percent:
                return layout
        if reached >= to_match:
            kept, to_match = mines, reached
        if reached > best:
            report(int(best := reached))
    raise NoBoardFound(
        _(
            "an efficiency of {percent}% is too rare on {level}: "
            "the best board that turned up allows about {best}%",
            percent=percent,
            level=level.name,
            best=int(best),
        )
    )
