"""Chooses the clues for a puzzle on paper, where no cell can be uncovered."""

from typing import Any

import cython
from cython.cimports.sapper.generator.kernel.proof_player import ProofPlayer
from cython.cimports.sapper.solver.kernel.bits import count_bits
from cython.cimports.sapper.solver.kernel.records import SAFE


def show_clues(player: ProofPlayer, use_pairs: cython.bint, view: Any) -> None:
    """Write into a covered view enough clues to prove every mine of a no-guess layout.

    It follows the game, but uncovers a safe cell only when the clues so far give out. So the
    puzzle needs no harder reasoning than the game does.
    """
    shown: cython.uchar[::1] = view.ravel()
    knowledge = player.knowledge
    player.begin()
    while knowledge.apply_singles() and knowledge.mines_left:
        if use_pairs and knowledge.apply_pairs():
            continue
        player.cursor = knowledge.change_count
        spot = _most_telling(player)
        if spot:
            knowledge.uncover(spot, player.truth[spot])
            shown[spot] = player.truth[spot]
        elif not player.prove_by_counting():
            return


@cython.cfunc
def _most_telling(player: ProofPlayer) -> cython.int:
    """The safe spot with the most unknown neighbours, or 0 if none has any."""
    best: cython.int = 0
    most: cython.int = 0
    for spot in range(player.shape.size):
        square = player.knowledge.squares[spot]
        if square.state == SAFE and count_bits(square.unknown) > most:
            best, most = spot, count_bits(square.unknown)
    return best
