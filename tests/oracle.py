"""The rules and the solver by their definitions: slow, short, and sharing no code with sapper."""

from fractions import Fraction
from itertools import combinations


def around(cell, rows, cols):
    row, col = cell
    return {
        (r, c)
        for r in (row - 1, row, row + 1)
        for c in (col - 1, col, col + 1)
        if (r, c) != cell and 0 <= r < rows and 0 <= c < cols
    }


def cells(rows, cols):
    return [(row, col) for row in range(rows) for col in range(cols)]


def clue(cell, mines, rows, cols):
    return len(around(cell, rows, cols) & set(mines))


def flood(start, mines, rows, cols, blocked=frozenset()):
    """The cells that a click on the safe cell `start` opens. It never enters `blocked`."""
    opened = {start}
    while True:
        zeros = [cell for cell in opened if clue(cell, mines, rows, cols) == 0]
        grown = opened | {near for zero in zeros for near in around(zero, rows, cols)} - blocked
        if grown == opened:
            return opened
        opened = grown


def layouts(position):
    """Every placement of the mines that agrees with all the clues."""
    clues = [
        (around(cell, position.rows, position.cols), number)
        for cell, number in position.clues.items()
    ]
    placements = map(frozenset, combinations(sorted(position.hidden), position.mine_count))
    return [mines for mines in placements if all(len(mines & near) == n for near, n in clues)]


def chances(position):
    """The exact chance of a mine in each hidden cell."""
    fitting = layouts(position)
    return {
        cell: Fraction(sum(cell in mines for mines in fitting), len(fitting))
        for cell in position.hidden
    }


def uncounted_layouts(position):
    """Every placement of mines, however many, on the hidden cells that the clues can see.

    Past a cut edge those include cells that are not in the position.
    """
    top, bottom, left, right = (edge in position.cut for edge in ("top", "bottom", "left", "right"))
    rows, cols = range(-top, position.rows + bottom), range(-left, position.cols + right)
    fitting, decided = [frozenset()], set(position.clues)
    for (row, col), number in position.clues.items():
        near = {(r, c) for r in rows for c in cols if abs(r - row) <= 1 >= abs(c - col)}
        fresh = sorted(near - decided)
        decided |= near
        fitting = [
            mines | set(more)
            for mines in fitting
            if len(mines & near) <= number
            for more in combinations(fresh, number - len(mines & near))
        ]
    return fitting, decided - set(position.clues)


def chances_by_density(position, density):
    """The chance of a mine in each hidden cell, if each was a mine by this chance."""
    fitting, seen = uncounted_layouts(position)
    weights = {mines: (density / (1 - density)) ** len(mines) for mines in fitting}
    total = sum(weights.values())
    return {
        cell: sum(w for mines, w in weights.items() if cell in mines) / total
        if cell in seen
        else density
        for cell in position.hidden
    }
