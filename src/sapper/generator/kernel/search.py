"""Looks for a layout that the player wins: by drawing afresh, or by repairing one where it sticks.

Every choice comes from the seed and every limit is a count. The clock can only end the search.
"""

import cython
import numpy as np
from cython import longlong
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.generator.kernel.proof_player import (
    EASY,
    HARD,
    MEDIUM,
    STUCK,
    ProofPlayer,
)
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import MINE
from cython.cimports.sapper.rules.kernel.rng import next_below
from cython.cimports.sapper.solver.kernel.bits import count_bits, lowest_bit
from cython.cimports.sapper.solver.kernel.records import OUTSIDE, UNKNOWN

OPENING = cython.declare(cython.int, 2)  # the clearance that makes the start a zero
PATIENCE = cython.declare(cython.int, 30)  # nudges in a row that prove nothing, before a shake
SHAKES = cython.declare(cython.int, 100)  # before the board is given up for a new one
STIRS = cython.declare(cython.int, 5000)  # likewise


class Search:
    """Leaves what it finds in the player's grid. `wanted` is a grade, or 0 for any."""

    def __init__(self, player: ProofPlayer, wanted: int, seed: int) -> None:
        self.player = player
        self.knowledge = player.knowledge
        self.truth = player.truth
        self.wanted = wanted
        self.limit = wanted or HARD
        self.state = seed
        self.pool = np.empty(player.shape.rows * player.shape.cols, np.intc)

    def draw(self, tries: longlong) -> int:
        """Deal until a board will do, which makes it uniform. Returns its grade, or 0."""
        grade: cython.int = STUCK
        with cython.nogil:
            while tries and not self._will_do(grade) and not self.player.out_of_time():
                tries -= 1
                self._deal()
                grade = self.player.play(self.limit)
        return int(self._result(grade))

    def repair(self) -> int:
        """Repair boards until one will do. Returns its grade, or 0 when the time is up."""
        grade: cython.int = STUCK
        with cython.nogil:
            while not self._will_do(grade) and not self.player.out_of_time():
                self._deal()
                grade = self._stir() if self._mend() else STUCK
        return int(self._result(grade))

    def _result(self, grade: cython.int) -> cython.int:
        # A count that the clock cut short may have steered the search, so a late board is no good.
        return grade if self._will_do(grade) and not self.player.out_of_time() else STUCK

    def _will_do(self, grade: cython.int) -> cython.bint:
        return grade == self.wanted if self.wanted else grade != STUCK

    def _deal(self) -> cython.int:
        shape, mine_count = self.player.shape, self.player.mine_count
        first = board.index_of(shape, self.player.start)
        board.deal(shape, self.truth, mine_count, first, OPENING, cython.address(self.state))
        self.player.engine.budget.spend(shape.size + 10 * mine_count)
        return 0

    def _mend(self) -> cython.int:
        """Play by single clues and pairs, moving mines wherever that sticks. True once it wins."""
        limit: cython.int = EASY if self.wanted == EASY else MEDIUM
        for _ in range(SHAKES):
            self.player.begin()
            self.pool_size = 0
            idle: cython.int = 0
            known: cython.int = 0
            while self.player.advance(limit) == STUCK:
                if self.player.out_of_time():
                    return False
                if not self.pool_size:
                    self._fill_pool()
                idle = idle + 1 if self.player.cursor == known else 0
                known = self.player.cursor
                if idle > PATIENCE or not self._nudge():
                    break
            else:
                return True
            self._shake()
        return False

    def _nudge(self) -> cython.bint:
        """Swap an unknown cell beside a clue with some other unknown cell. False if none is.

        The game goes on from where it was. A proof from one clue leaves no cell of it unknown,
        and one from two leaves only cells that they share, so no earlier proof is spoilt.
        """
        edge = self._edge_cell()
        if not edge:
            return False
        other = self._unknown_cell()
        while self._is_mine(other) == self._is_mine(edge):
            other = self._unknown_cell()

        change: cython.int = -1 if self._is_mine(edge) else 1
        self._swap(edge, other)
        squares, around = self.knowledge.squares, self.player.shape.around
        for side in range(8):
            squares[edge + around[side]].lack += change * (squares[edge].clues >> side & 1)
            squares[other + around[side]].lack -= change * (squares[other].clues >> side & 1)
        for side in range(8):
            if squares[edge].clues >> side & 1:
                self.knowledge.check(edge + around[side])
            if squares[other].clues >> side & 1:
                self.knowledge.check(other + around[side])
        return True

    def _shake(self) -> cython.void:
        """Where nudges fail (behind a wall of mines, or in the last pocket), move proved mines."""
        squares = self.knowledge.squares
        for index in range(self.pool_size):
            spot = self.pool[index]
            if squares[spot].state == UNKNOWN and not self._is_mine(spot):
                other = spot + self.player.shape.around[self._below(8)]
                if squares[other].state != UNKNOWN and self._can_swap(spot, other):
                    self._swap(spot, other)
        first, second = self._unknown_cell(), self._any_cell()
        if self._can_swap(first, second):
            self._swap(first, second)

    def _stir(self) -> cython.int:
        """Grade a mended board. While it is too easy, move a mine if that brings in no guess."""
        grade = self.player.play(self.limit)
        for _ in range(STIRS):
            if grade == STUCK or self._will_do(grade) or self.player.out_of_time():
                break
            first, second = self._any_cell(), self._any_cell()
            if self._can_swap(first, second):
                self._swap(first, second)
                changed = self.player.play(self.limit)
                if changed == STUCK:
                    self._swap(first, second)
                else:
                    grade = changed
        return grade

    def _edge_cell(self) -> cython.int:
        """Some unknown spot beside a clue, or 0."""
        words = self.knowledge.word_count
        word = self._below(words)
        for _ in range(words):
            if self.knowledge.active[word]:
                clue = 64 * word + self._some_bit(self.knowledge.active[word])
                side = self._some_bit(self.knowledge.squares[clue].unknown)
                return clue + self.player.shape.around[side]
            word = word + 1 if word + 1 < words else 0
        return 0

    def _fill_pool(self) -> cython.void:
        for spot in range(self.player.shape.size):
            if self.knowledge.squares[spot].state == UNKNOWN:
                self.pool[self.pool_size] = spot
                self.pool_size += 1

    def _unknown_cell(self) -> cython.int:
        while True:
            index = self._below(self.pool_size)
            if self.knowledge.squares[self.pool[index]].state == UNKNOWN:
                return self.pool[index]
            self.pool_size -= 1
            self.pool[index] = self.pool[self.pool_size]

    def _any_cell(self) -> cython.int:
        shape = self.player.shape
        return board.spot_of(shape, self._below(shape.rows * shape.cols))

    def _can_swap(self, first: cython.int, second: cython.int) -> cython.bint:
        differ: cython.bint = self._is_mine(first) != self._is_mine(second)
        return differ and self._is_free(first) and self._is_free(second)

    def _is_free(self, spot: cython.int) -> cython.bint:
        """Whether a spot is on the board, and clear of the opening that the start is promised."""
        for side in range(8):
            if spot == self.player.start + self.player.shape.around[side]:
                return False
        return spot != self.player.start and self.knowledge.squares[spot].state != OUTSIDE

    def _swap(self, first: cython.int, second: cython.int) -> cython.void:
        mine, gap = (first, second) if self._is_mine(first) else (second, first)
        board.remove_mine(self.player.shape, self.truth, mine)
        board.add_mine(self.player.shape, self.truth, gap)

    def _is_mine(self, spot: cython.int) -> cython.bint:
        return self.truth[spot] >= MINE

    def _some_bit(self, bits: uint64_t) -> cython.int:
        for _ in range(self._below(count_bits(bits))):
            bits &= bits - 1
        return lowest_bit(bits)

    def _below(self, bound: cython.int) -> cython.int:
        return next_below(cython.address(self.state), bound)
