"""The plainest argument that proves a deduction: by arithmetic if one will do."""

from collections.abc import Iterator
from typing import TypeAlias

from sapper.rules.grid import Cell
from sapper.solver.reasoning.board import Board, Deduction, Facts
from sapper.solver.reasoning.covers import (
    Cover,
    Tally,
    covers,
    index_by_cell,
    simple_cover,
    tallies,
)
from sapper.solver.reasoning.entailment import twins
from sapper.solver.reasoning.suppositions import Refuter, Supposition

Argument: TypeAlias = Cover | Tally | Supposition

_MAX_COVER_CLUES = 6


def arguments_for(
    board: Board, deduction: Deduction, known: Facts, wanted: Facts
) -> list[Argument]:
    """One argument for all the `wanted` facts, or else a supposition for each."""
    for argument in _by_arithmetic(board, deduction, known, min(wanted)):
        if wanted.items() <= argument.facts.items():
            return [argument]
    refuter, demands = Refuter(board, deduction), board.demands(deduction.clues, known)
    suppositions: list[Argument] = []
    for cell, is_mine in wanted.items():
        if not any(cell in earlier.facts for earlier in suppositions):
            supposition = refuter.refute(cell, not is_mine, known)
            suppositions.append(supposition._replace(twins=twins(board, cell, demands, known)))
    return suppositions


def _by_arithmetic(
    board: Board, deduction: Deduction, known: Facts, target: Cell
) -> Iterator[Cover | Tally]:
    demands = board.demands(deduction.clues, known)
    if deduction.is_simple and (cover := simple_cover(demands)):
        yield cover
    elif deduction.counts:
        for of_mines in (True, False):
            for tally in tallies(board, demands, known, of_mines):
                family = tuple(sorted(tally.family))
                yield Tally(family, of_mines, board.outside(family, known))
    elif len(demands) <= _MAX_COVER_CLUES and board.proved(target) is not None:
        for low, high in covers(board, target, index_by_cell(demands).__getitem__, len(demands)):
            yield Cover(tuple(sorted(low)), tuple(sorted(high)))
