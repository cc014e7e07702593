"""The solver's kernels put together, and the door to them from Python."""

import math
from typing import Any

import cython
import numpy as np
from cython import longlong
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.rules.kernel.codes import const_uchar
from cython.cimports.sapper.solver.kernel.budget import Budget
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.estimator import Estimator
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.records import (
    CLASH,
    COUNTED,
    MINED,
    TOO_HARD,
    UNKNOWN,
    WRONG_MINE_COUNT,
)
from cython.cimports.sapper.solver.kernel.sampler import draw
from cython.cimports.sapper.solver.kernel.wide import log10_of, plus, wide

# Nearly every position from play is counted within this. Others are simplified first.
FIRST_TRY = cython.declare(longlong, 200_000)
UNLIMITED = cython.declare(longlong, 1 << 60)

# The nearest that a cell without a proof comes to 0 or 1, so that those two values mean proved.
LEAST_CHANCE = cython.declare(cython.double, 1e-300)
MOST_CHANCE = cython.declare(cython.double, 1 - 2.0**-53)

OUTCOMES = {COUNTED: "exact", TOO_HARD: "estimate", CLASH: "clash", WRONG_MINE_COUNT: "mine count"}


class Engine:
    """A solver for boards of one size, to be used by one thread at a time."""

    def __init__(self, rows: int, cols: int) -> None:
        self.knowledge = Knowledge(rows, cols)
        self.budget = Budget()
        self.counter = Counter(self.knowledge, self.budget)

    def count(self, work: longlong) -> cython.int:
        """Count the knowledge within about this much work, simplifying it if that is needed."""
        self.budget.allow(min(work, FIRST_TRY))
        outcome = self.counter.count()
        if outcome != TOO_HARD:
            return outcome
        if self.simplify(min(work, 10 * FIRST_TRY)) == CLASH:
            return CLASH
        self.budget.allow(work)
        outcome = self.counter.count()
        fits: cython.bint = 0 <= self.knowledge.mines_left <= self.knowledge.unknown_count
        return outcome if fits or self.knowledge.density or outcome == CLASH else WRONG_MINE_COUNT

    def simplify(self, work: longlong) -> cython.int:
        """Prove what pairs of clues and then whole components can, which splits components."""
        while self.knowledge.apply_singles() and self.knowledge.apply_pairs():
            self.budget.allow(UNLIMITED)
            if self.budget.spend(200 + self.knowledge.word_count // 4):
                break
        return self.counter.apply_local_proofs(work)

    def solve(
        self, view: const_uchar[:, ::1], mine_count: cython.int, density: float, deadline: float
    ) -> str:
        """Load a view and count it, by the density if that is not 0. Returns one of OUTCOMES."""
        self.budget.stop_at(deadline)
        with cython.nogil:
            self.knowledge.load(cython.address(view[0, 0]), mine_count)
            self.knowledge.density = density
            outcome = self.count(UNLIMITED)
        return OUTCOMES[outcome]

    def clues_clash(self, view: const_uchar[:, ::1]) -> bool:
        """Whether the clues are found to contradict each other, whatever the mine count."""
        self.budget.stop_at(math.inf)
        self.knowledge.load(cython.address(view[0, 0]), 0)
        return bool(self.simplify(10 * FIRST_TRY) == CLASH)

    def clash(self) -> int:
        """After "clash", the spot of a clue at or near the fault."""
        return int(self.counter.clash)

    def mine_range(self) -> tuple[int, int]:
        """After "mine count", bounds on the mines that the clues allow, less the count."""
        left = self.knowledge.mines_left
        if self.counter.part_count == 0:
            return -left, self.knowledge.unknown_count - left
        whole = self.counter.parts[self.counter.part_count - 1]
        return whole.low - left, whole.high + self.counter.floating_count - left

    def footprint(self) -> int:
        """Roughly the bytes that it holds."""
        return int(300 * self.knowledge.shape.size + self.counter.sweep.memory.size())

    def log10_layouts(self) -> float:
        if not self.knowledge.density:
            return float(log10_of(self.counter.total))
        whole, layouts = self.counter.parts[self.counter.part_count - 1], wide(0)
        for used in range(whole.low, whole.high + 1):
            layouts = plus(layouts, self.counter.sweep.ways[whole.offset + used].before)
        return float(log10_of(layouts) + self.counter.floating_count * math.log10(2))

    def exact_chances(self) -> Any:
        """After "exact", the chance of a mine in each cell. Only a proof gives 0 or 1."""
        with cython.nogil:
            self.counter.find_chances()
            self.counter.apply_proofs()
        return self._chances(None)

    def estimated_chances(self, deadline: float) -> Any:
        """After "estimate", the same."""
        estimator = Estimator(self.knowledge)
        self.budget.stop_at(deadline)
        self.budget.allow(UNLIMITED)
        with cython.nogil:
            estimator.estimate(self.budget)
        return self._chances(estimator)

    def sample(self, seed: int) -> Any:
        """After "exact", the truth of a uniformly random layout."""
        shape = self.knowledge.shape
        truth = np.empty((shape.rows + 2, shape.cols + 2), np.uint8)
        data: cython.uchar[:, ::1] = truth
        state: uint64_t = seed
        draw(self.counter, cython.address(state), cython.address(data[0, 0]))
        return truth

    def _chances(self, estimator: Estimator | None) -> Any:
        shape, squares = self.knowledge.shape, self.knowledge.squares
        floating = _unproved(self.counter.floating_chance)
        result = np.empty((shape.rows, shape.cols))
        chances: cython.double[:, ::1] = result
        for row in range(shape.rows):
            line, first = cython.address(chances[row, 0]), (row + 1) * shape.stride + 1
            for col in range(shape.cols):
                square = squares[first + col]
                if square.state != UNKNOWN:
                    line[col] = square.state == MINED
                elif estimator is not None:
                    line[col] = _unproved(estimator.chance(first + col))
                elif square.clues:
                    line[col] = _unproved(self.counter.chance(first + col))
                else:
                    line[col] = floating
        return result


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _unproved(chance: cython.double) -> cython.double:
    return max(LEAST_CHANCE, min(MOST_CHANCE, chance))
