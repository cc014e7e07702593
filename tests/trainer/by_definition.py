"""The easiest reasoning that proves a cell safe, worked out with no code of sapper's."""

from tests import oracle
from tests.generator.checker import by_everything, by_one_clue, by_two_clues, components, solutions


def clues_of(position, mines):
    unknown = position.hidden - mines
    around = {it: oracle.around(it, position.rows, position.cols) for it in position.clues}
    return {
        (frozenset(around[cell] & unknown), number - len(around[cell] & mines))
        for cell, number in position.clues.items()
        if around[cell] & unknown
    }


def by_all_clues(clues, unknown, mines_left):
    proved = {}
    for cells, part in components(clues):
        ways = solutions(part)
        seen = {cell: {cell in way for way in ways} for cell in cells}
        proved |= {cell: values.pop() for cell, values in seen.items() if len(values) == 1}
    return proved


TECHNIQUES = {
    "single": lambda clues, unknown, _: by_one_clue(clues, unknown, None),
    "pair": by_two_clues,
    "group": by_all_clues,
    "count": by_everything,
}


def technique_needed(position):
    """`guess` if none will do."""
    mines, hardest = set(), 0
    while True:
        state = clues_of(position, mines), position.hidden - mines, position.mine_count - len(mines)
        for rank, reason in enumerate(TECHNIQUES.values()):
            if proved := reason(*state):
                hardest = max(hardest, rank)
                break
        else:
            return "guess"
        if not all(proved.values()):
            return list(TECHNIQUES)[hardest]
        mines |= proved.keys()


def proved(position):
    """The safe cells, and the mines."""
    facts = by_everything(clues_of(position, set()), position.hidden, position.mine_count)
    return ({cell for cell in facts if facts[cell] == kind} for kind in (False, True))


def lines_reading(position, numbers):
    """The directions in which these numbers stand in a row."""
    return {
        (down, right)
        for row, col in position.clues
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))
        if all(
            position.clues.get((row + down * at, col + right * at)) == number
            for at, number in enumerate(numbers)
        )
    }
