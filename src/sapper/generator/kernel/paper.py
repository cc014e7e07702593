"""Chooses the clues for a puzzle on paper, where no cell can be uncovered."""

from typing import Any

import cython
from cython.cimports.sapper.generator.kernel.prover import Prover
from cython.cimports.sapper.solver.kernel.bits import count_bits
from cython.cimports.sapper.solver.kernel.records import SAFE


def show_clues(prover: Prover, use_pairs: cython.bint, view: Any) -> None:
    """Write into a covered view enough clues to prove every mine of a no-guess layout.

    It follows the game, but uncovers a safe cell only when the clues so far give out. So the
    puzzle needs no harder reasoning than the game does.
    """
    shown: cython.uchar[::1] = view.ravel()
    knowledge = prover.knowledge
    prover.begin()
    while knowledge.apply_singles() and knowledge.mines_left:
        if use_pairs and knowledge.apply_pairs():
            continue
        prover.cursor = knowledge.change_count
        spot = _most_telling(prover)
        if spot:
            knowledge.uncover(spot, prover.truth[spot])
            shown[spot] = prover.truth[spot]
        elif not prover.prove_by_counting():
            return


@cython.cfunc
def _most_telling(prover: Prover) -> cython.int:
    """The safe spot with the most unknown neighbours, or 0 if none has any."""
    best: cython.int = 0
    most: cython.int = 0
    for spot in range(prover.shape.size):
        square = prover.knowledge.squares[spot]
        if square.state == SAFE and count_bits(square.unknown) > most:
            best, most = spot, count_bits(square.unknown)
    return best
