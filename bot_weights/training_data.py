"""What the network learns from: the guesses that a player meets, and what could follow them."""

from typing import Any

import cython
import numpy as np
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.sapper.bot.kernel.description import Description
from cython.cimports.sapper.bot.kernel.picker import MovePicker
from cython.cimports.sapper.bot.kernel.records import ENDGAME, PSEUDO, SCORED, UNAVOIDABLE
from cython.cimports.sapper.bot.kernel.scorer import Scorer
from cython.cimports.sapper.bot.kernel.simulator import Simulator
from cython.cimports.sapper.rules.kernel.codes import const_uchar
from cython.cimports.sapper.rules.kernel.rng import child_seed
from cython.cimports.sapper.solver.kernel.records import COUNTED
from cython.cimports.sapper.solver.kernel.wide import ratio

from sapper.bot.kernel.features import FEATURE_COUNT

WORK = cython.declare(cython.longlong, 1 << 40)
NEGLIGIBLE = cython.declare(cython.double, 0.0005)


def guesses_met(simulator: Simulator, seed: uint64_t, count: cython.int) -> list[Any]:
    """The view before each scored guess of some games, and its candidates' spots and scores."""
    picker: MovePicker = simulator.picker
    met = []
    for game in range(count):
        alive = simulator.start(child_seed(seed, game))
        while alive and simulator.play_proofs():
            picker.guess()
            if picker.choice.reason in (SCORED, UNAVOIDABLE, PSEUDO):
                ranks = range(picker.guesser.candidate_count)
                candidates = [picker.guesser.candidates[rank] for rank in ranks]
                met.append((simulator.copy_view(), candidates))
            alive = picker.choice.reason != ENDGAME and simulator.reveal(picker.choice.spot)
    return met


def spots_revealed(simulator: Simulator, seed: uint64_t) -> list[int]:
    """The moves of one game, in order."""
    record = cython.declare(uint64_t[3])
    simulator.play(seed, record)
    return [simulator.moves[move] for move in range(simulator.move_count)]


def outcomes(simulator: Simulator, view: const_uchar[:, ::1], spots: list[int]) -> Any:
    """A row for each number that each spot could show: rank, number, chance, and the features.

    The simulator's picker must have no endgame search, so that it weighs the 50/50s of every view.
    """
    picker: MovePicker = simulator.picker
    scorer: Scorer = picker.guesser.scorer
    picker.choose_in(view, simulator.mine_count)
    before = picker.knowledge.change_count
    results = np.zeros((9 * len(spots), 3 + FEATURE_COUNT), np.float32)
    rows: cython.float[:, ::1] = results
    count: cython.int = 0
    for rank, spot in enumerate(spots):
        scorer.suppose(spot)
        for number in range(9):
            picker.knowledge.uncover(spot, number)
            fits: cython.bint = picker.engine.count(WORK) == COUNTED
            chance = ratio(picker.counter.total, picker.guesser.total) if fits else 0
            if chance > NEGLIGIBLE:
                scorer.survey()
                features = scorer.features.describe(spot, before)
                rows[count, 0], rows[count, 1], rows[count, 2] = rank, number, chance
                memcpy(cython.address(rows[count, 3]), features, cython.sizeof(Description))
                count += 1
            picker.knowledge.rewind(before)
    return results[:count]
