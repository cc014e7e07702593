"""Arguments by arithmetic: these clues cover those cells, and the numbers leave no slack."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from sapper.rules.grid import Cell
from sapper.solver.reasoning.board import Board, Demand, Facts, cells_of

Family: TypeAlias = tuple[Demand, ...]
Touching: TypeAlias = Callable[[Cell], Sequence[Demand]]

_MAX_TALLY_TRIES = 400
_MAX_TALLY_CLUES = 200


class Cover(NamedTuple):
    """Two families of clues, each without overlaps.

    `high` needs more mines than `low` by just the number of cells that it has alone. So those are
    mines, and the cells that `low` has alone are safe. One family may be empty.
    """

    low: Family
    high: Family

    @property
    def clues(self) -> tuple[Cell, ...]:
        return tuple(sorted(demand.clue for demand in self.low + self.high))

    @property
    def facts(self) -> Facts:
        low, high = cells_of(self.low), cells_of(self.high)
        return dict.fromkeys(low - high, False) | dict.fromkeys(high - low, True)


class Tally(NamedTuple):
    """Clues that take up all the mines that are left or, unless `of_mines`, all the safe cells.

    That settles the cells that they share, and those `outside` them, which only a step lists.
    """

    family: Family
    of_mines: bool
    outside: Sequence[Cell] = ()

    @property
    def shared(self) -> list[Cell]:
        touches = Counter(cell for demand in self.family for cell in demand.cells)
        return sorted(cell for cell, times in touches.items() if times > 1)

    @property
    def facts(self) -> Facts:
        shared = dict.fromkeys(self.shared, self.of_mines)
        return dict.fromkeys(self.outside, not self.of_mines) | shared


def simple_cover(demands: Family) -> Cover | None:
    """The argument of one clue or of two, if they have one."""
    if len(demands) == 1:
        if demands[0].need == 0:
            return Cover(demands, ())
        return Cover((), demands) if demands[0].need == len(demands[0].cells) else None
    for low, high in (demands, demands[::-1]):
        if high.need - low.need == len(high.cells - low.cells):
            return Cover((low,), (high,))
    return None


def covers(board: Board, target: Cell, touching: Touching, most: int) -> Iterator[Cover]:
    """The covers of at most `most` clues that settle `target`.

    The proved cells guide the search: any other cell must lie in both families or in neither.
    """

    def complete(cover: Cover, loose: Cell, to_high: bool) -> Iterator[Cover]:
        taken = cells_of(cover.high if to_high else cover.low)
        for demand in touching(loose):
            if not taken.isdisjoint(demand.cells) or demand in cover.low + cover.high:
                continue
            if to_high:
                grown = Cover(cover.low, (*cover.high, demand))
            else:
                grown = Cover((*cover.low, demand), cover.high)
            facts = grown.facts
            if target not in facts:
                continue
            unproved = [cell for cell, is_mine in facts.items() if board.proved(cell) != is_mine]
            if not unproved:
                yield grown
            elif len(grown.low) + len(grown.high) < most:
                cell = min(unproved)
                yield from complete(grown, cell, not facts[cell])

    return complete(Cover((), ()), target, bool(board.proved(target)))


def tallies(board: Board, demands: Family, known: Facts, of_mines: bool) -> Iterator[Tally]:
    """The families among `demands` that take up all the mines left, or all the safe cells."""
    touching, left = index_by_cell(demands), board.left(known, of_mines)
    # A cell that no clue of the family touches is claimed to be of the other kind.
    wanted = [cell for cell in sorted(touching) if board.proved(cell) != (not of_mines)]
    wanted.sort(key=lambda cell: len(touching[cell]))
    tries = 0

    def complete(family: Family, taken: frozenset[Cell], spent: int) -> Iterator[Tally]:
        nonlocal tries
        tries += 1
        loose = next((cell for cell in wanted if cell not in taken), None)
        if loose is None:
            if spent == left:
                yield Tally(family, of_mines)
        elif tries <= _MAX_TALLY_TRIES and len(family) < _MAX_TALLY_CLUES:
            for demand in touching[loose]:
                shared = demand.cells & taken
                if all(board.proved(cell) == of_mines for cell in shared):
                    more = demand.quota(of_mines) - len(shared)
                    yield from complete((*family, demand), taken | demand.cells, spent + more)

    return complete((), frozenset(), 0)


def index_by_cell(demands: Family) -> dict[Cell, list[Demand]]:
    touching: dict[Cell, list[Demand]] = {}
    for demand in demands:
        for cell in demand.cells:
            touching.setdefault(cell, []).append(demand)
    return touching
