"""Grades a layout from the definitions, with sets and backtracking. No code of sapper's is used."""

from itertools import combinations

from tests import oracle


def check(layout, start=None):
    """The grade, or None if the layout needs a guess."""
    size, mines = (layout.rows, layout.cols), set(layout.mines)
    near = {cell: oracle.around(cell, *size) for cell in oracle.cells(*size)}
    start = start or layout.start
    unknown, found, opened, safe = set(near) - {start}, set(), set(), {start}
    hardest = 0
    while not unknown <= mines:
        # Each clue says: so many mines among these unknown cells.
        opened = {cell for cell in opened | safe if near[cell] & unknown}
        clues = {(frozenset(near[c] & unknown), len(near[c] & mines - found)) for c in opened}
        for rank, reason in enumerate([by_one_clue, by_two_clues, by_everything]):
            if proved := reason(clues, unknown, len(mines) - len(found)):
                hardest = max(hardest, rank)
                break
        else:
            return None
        assert all(is_mine == (cell in mines) for cell, is_mine in proved.items())
        safe = {cell for cell, is_mine in proved.items() if not is_mine}
        found |= proved.keys() - safe
        unknown -= proved.keys()
    return ["easy", "medium", "hard"][hardest]


def by_one_clue(clues, unknown, mines_left):
    if mines_left == 0:
        return dict.fromkeys(unknown, False)
    return {cell: n > 0 for cells, n in clues if n in (0, len(cells)) for cell in cells}


def by_two_clues(clues, unknown, mines_left):
    proved = {}
    for first, second in combinations(clues, 2):
        if first[0] & second[0]:
            proved |= agreed(first[0] | second[0], solutions([first, second]))
    return proved


def by_everything(clues, unknown, mines_left):
    parts = [(cells, solutions(part)) for cells, part in components(clues)]
    floating = unknown.difference(*(cells for cells, _ in parts))
    proved = {}
    for index, (cells, ways) in enumerate(parts):
        elsewhere = totals(parts[:index] + parts[index + 1 :])
        spare = {
            mines_left - total - more for total in elsewhere for more in range(len(floating) + 1)
        }
        proved |= agreed(cells, [way for way in ways if len(way) in spare])
    rests = {mines_left - total for total in totals(parts)} & set(range(len(floating) + 1))
    if rests in ({0}, {len(floating)}):
        proved |= dict.fromkeys(floating, rests != {0})
    return proved


def solutions(clues):
    """Every set of mines that meets these clues, extended one clue at a time."""
    ways, decided = [frozenset()], set()
    for cells, number in clues:
        ways = [
            way | set(more)
            for way in ways
            if len(way & cells) <= number
            for more in combinations(cells - decided, number - len(way & cells))
        ]
        decided |= cells
    return ways


def components(clues):
    left = set(clues)
    while left:
        part = [left.pop()]
        cells = set(part[0][0])
        while touching := [clue for clue in left if clue[0] & cells]:
            part.append(min(touching, key=lambda clue: len(clue[0] - cells)))
            left.remove(part[-1])
            cells |= part[-1][0]
        yield cells, part


def totals(parts):
    sums = {0}
    for _, ways in parts:
        sums = {total + size for total in sums for size in set(map(len, ways))}
    return sums


def agreed(cells, ways):
    values = {cell: {cell in way for way in ways} for cell in cells}
    return {cell: seen.pop() for cell, seen in values.items() if len(seen) == 1}
