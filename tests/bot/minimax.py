"""Best play by its definition: try every cell, in every set of layouts."""

from collections import defaultdict
from fractions import Fraction
from functools import cache

from tests import oracle


def win_chances(position):
    """For each hidden cell, the chance of winning by opening it and then playing perfectly."""
    around = {cell: oracle.around(cell, position.rows, position.cols) for cell in position.hidden}

    def outcomes(layouts, cell):
        by_number = defaultdict(set)
        for mines in layouts:
            if cell not in mines:
                by_number[len(mines & around[cell])].add(mines)
        return [frozenset(part) for part in by_number.values()]

    @cache
    def wins(layouts):
        if len(layouts) == 1:
            return 1
        splits = (outcomes(layouts, cell) for cell in around)
        return max(sum(map(wins, parts)) for parts in splits if parts != [layouts])

    layouts = frozenset(oracle.layouts(position))
    return {
        cell: Fraction(sum(map(wins, outcomes(layouts, cell))), len(layouts)) for cell in around
    }
