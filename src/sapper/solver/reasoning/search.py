"""Finds proofs that end in a safe cell, with the easiest techniques that can."""

import math

from sapper.rules.grid import Cell
from sapper.solver.reasoning.board import Board, Deduction, Facts, Goals, reaches
from sapper.solver.reasoning.entailment import conclude
from sapper.solver.reasoning.hard import HardSearch
from sapper.solver.reasoning.pruning import Pruner, full_clues_for
from sapper.solver.reasoning.simple import SettledCells

_ENDINGS = 8  # how many last steps are traced back, to be compared


def find_proofs(
    board: Board, given: Facts, goals: Goals, near: Cell | None
) -> list[list[Deduction]]:
    """Rival proofs from the `given` facts to any safe cell, or to one of the `goals`.

    A technique is tried only when every easier one has nothing left to prove. Some of the rivals
    end close to `near`.
    """
    settled = SettledCells(board, given, goals)
    endings = _find_endings(board, settled, goals, near)
    proofs = (
        Pruner(board, given, goals, *_support(board, settled, last)).pruned() for last in endings
    )
    return [proof for proof in proofs if proof]


def _find_endings(
    board: Board, settled: SettledCells, goals: Goals, near: Cell | None
) -> list[Deduction]:
    while True:
        board.check_time()
        found = settled.singles()
        if not len(found.low):
            found = settled.pairs()
        if len(found.low):
            if endings := settled.reaching_a_goal(found, _ENDINGS, near):
                return endings
            settled.record(found)
            continue

        known, live_clues = settled.known(), settled.live_clues()
        if near:
            live_clues.sort(key=lambda clue: math.dist(clue, near))
        search = HardSearch(board, known, goals)
        deduction = search.group(live_clues)
        if deduction is None and board.has_count:
            deduction = search.count(live_clues)
        if deduction is None or not (facts := conclude(board, deduction, known, goals)):
            return []
        if reaches(facts, goals):
            return [deduction]
        settled.record_hard(deduction, facts)


def _support(
    board: Board, settled: SettledCells, last: Deduction
) -> tuple[list[Cell], list[Deduction]]:
    """The full clues and the deductions that `last` may lean on, in order, and `last` itself."""
    plain_mines = set()
    entries = [(math.inf, last)]
    seen = set(entries)
    for round_, deduction in entries:
        around = (cell for clue in deduction.clues for cell in board.hidden_around(clue))
        for cell in settled.known() if deduction.counts else around:
            board.check_time()
            if not 0 < (settled_in := settled.round_of(cell)) < round_:
                continue
            if board.full_clues_beside(cell):
                plain_mines.add(cell)
            elif (source := (settled_in, settled.source(cell))) not in seen:
                seen.add(source)
                entries.append(source)
    return full_clues_for(board, plain_mines), [deduction for _, deduction in sorted(entries)]
