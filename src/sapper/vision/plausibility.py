"""How unlike a real game a board is, as a cost in units of log-probability.

No rule is absolute: flags can be wrong, a pointer can hide a clue, and a frame can be a window's.
"""

import numpy as np
from numpy.typing import NDArray

from sapper.rules.edges import ALL_EDGES, Cut
from sapper.rules.grid import FLAG, HIDDEN
from sapper.solver.neighbors import around
from sapper.vision.tiles import Floats, Mask

SYMBOLS = "012345678.F*"
SHOWN_MINE = SYMBOLS.index("*")
_MOST_DENSITY = 0.35


def implausibility(boards: NDArray[np.int8], is_familiar: Mask, cut: Cut) -> Floats:
    """For many boards at once: indices into `SYMBOLS`, by row, column and board."""
    shape = boards.shape[:2]
    past_cut, past_any = (_cells_beyond(shape, edges)[..., None] for edges in (cut, ALL_EDGES))
    # An unfamiliar tile may be anything, as a cell past the edge may, so it sways no other.
    is_known, unknown = is_familiar[..., None], around(~is_familiar)[..., None]
    past_cut, past_any = past_cut + unknown, past_any + unknown
    is_zero, is_marked = is_known & (boards == 0), is_known & (boards >= FLAG)
    is_clue = is_known & (boards < HIDDEN) & ~is_zero
    covered, marked = around(is_known & (boards >= HIDDEN)), around(is_marked)

    def count(amounts: NDArray[np.bool_ | np.int8]) -> NDArray[np.int32]:
        total: NDArray[np.int32] = amounts.sum(axis=(0, 1), dtype=np.int32)
        return total

    # A clue needs covered neighbours, and had better find them in the picture.
    costs: Floats = 7.0 * count(is_clue & (boards > covered + past_any))
    costs += 2 * count(is_clue & (boards > covered + past_cut))
    costs += 0.2 * count(is_clue & (boards > covered + unknown))
    # A zero opens its neighbours, unless it is a held-down cell. Players open other safe cells too.
    costs += 1.5 * count(is_zero * covered.clip(max=2))
    costs += 0.25 * count(is_clue * (covered - boards).clip(0))
    # Flags go where the clues call for them.
    costs += count(is_known & (marked > boards))
    costs += 0.7 * count((boards == FLAG) & (covered == 8))
    costs += (count(is_marked) - _MOST_DENSITY * shape[0] * shape[1] - 3).clip(0)
    # A game that shows one mine mostly shows them all.
    lacking = count(is_clue & (boards > marked + past_cut))
    costs += (count(boards == SHOWN_MINE) > 0) * lacking.clip(0, 5)
    return costs


def _cells_beyond(shape: tuple[int, ...], cut: Cut) -> NDArray[np.int8]:
    """How many neighbours each cell has past the cut edges."""
    is_outside = np.pad(np.zeros(shape, bool), 1, constant_values=True)
    lines = is_outside[0], is_outside[-1], is_outside[:, 0], is_outside[:, -1]
    for edge, line in zip(ALL_EDGES, lines, strict=True):
        line &= edge in cut
    return around(is_outside)[1:-1, 1:-1]
