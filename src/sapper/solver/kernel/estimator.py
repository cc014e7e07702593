"""Estimates the chances where counting is too hard, by belief propagation.

Each clue tells each of its cells how much likelier it is met with a mine there than without,
given what the other clues say of its other cells. That is exact where clues form no loops.
The prior odds of a mine are then scaled until the chances add up to the mine count.
"""

import cython
from cython import p_double, sizeof
from cython.cimports.sapper.solver.kernel.bits import lowest_bit
from cython.cimports.sapper.solver.kernel.budget import Budget
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import MINED, UNKNOWN

ROUNDS = cython.declare(cython.int, 40)
# No message is certain, so that an estimate is never mistaken for a proof.
STRONGEST_MESSAGE = cython.declare(cython.double, 1e3)
# The share of a new message that is believed. Loops of clues would otherwise oscillate.
DAMPING = cython.declare(cython.double, 0.6)


class Estimator:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self.memory = memory = Memory()
        size: cython.size_t = knowledge.shape.size * sizeof(cython.double)
        self.odds = cython.cast(p_double, memory.take(size))
        self.messages = cython.cast(p_double, memory.take(8 * size))

    def estimate(self, budget: Budget) -> cython.int:
        """Refine the estimate while the budget lasts. Single clues must have been applied."""
        unknown, mines = self.knowledge.unknown_count, self.knowledge.mines_left
        self.prior = (mines + 0.001) / (unknown - mines + 0.001)
        if self.knowledge.density:
            self.prior = self.knowledge.density / (1 - self.knowledge.density)
        for spot in range(self.knowledge.shape.size):
            self.odds[spot] = 1
        for index in range(8 * self.knowledge.shape.size):
            self.messages[index] = 1

        for _ in range(ROUNDS):
            for word in range(self.knowledge.word_count):
                clues = self.knowledge.active[word]
                while clues:
                    self._update_clue(64 * word + lowest_bit(clues))
                    budget.spend(60)
                    clues &= clues - 1
            self._fit_prior()
            if budget.spend(self.knowledge.shape.size):
                break
        for _ in range(ROUNDS):
            if self._fit_prior() < 1e-6:
                break
        return 0

    def chance(self, spot: cython.int) -> cython.double:
        state = self.knowledge.squares[spot].state
        if state != UNKNOWN:
            return state == MINED
        odds = self.prior * self.odds[spot]
        return odds / (1 + odds)

    def _update_clue(self, clue: cython.int) -> cython.void:
        square = self.knowledge.squares[clue]
        messages = self.messages + 8 * clue
        heard = cython.declare(cython.double[8])  # each side's odds, leaving this clue out
        for side in range(8):
            odds = self.odds[clue + self.knowledge.shape.around[side]]
            heard[side] = self.prior * odds / messages[side] if square.unknown >> side & 1 else 0

        weights = cython.declare(cython.double[9])  # of each number of mines on the other sides
        for side in range(8):
            if not square.unknown >> side & 1:
                continue
            for mines in range(square.lack + 1):
                weights[mines] = mines == 0
            for other in range(8):
                if other != side and heard[other]:
                    for mines in range(square.lack, 0, -1):
                        weights[mines] += weights[mines - 1] * heard[other]
            said = weights[square.lack - 1] / weights[square.lack]
            said = max(1 / STRONGEST_MESSAGE, min(STRONGEST_MESSAGE, said))
            old = messages[side]
            share = DAMPING * said / (1 + said) + (1 - DAMPING) * old / (1 + old)
            messages[side] = share / (1 - share)
            self.odds[clue + self.knowledge.shape.around[side]] *= messages[side] / old

    def _fit_prior(self) -> cython.double:
        """Take a step of Newton's method towards the mine count. Returns the relative error."""
        if self.knowledge.density:
            return 0
        expected: cython.double = 0
        slope: cython.double = 1e-12
        for spot in range(self.knowledge.shape.size):
            if self.knowledge.squares[spot].state == UNKNOWN:
                chance = self.chance(spot)
                expected += chance
                slope += chance * (1 - chance)
        missing = self.knowledge.mines_left - expected
        step = min(abs(missing) / slope, 3.0)
        self.prior = self.prior * (1 + step) if missing > 0 else self.prior / (1 + step)
        self.prior = max(1e-24, min(1e24, self.prior))
        return abs(missing) / max(self.knowledge.mines_left, 1)
