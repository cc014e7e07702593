"""Finds a safe cell in each position of a game, for work that grows with the change alone.

It keeps all that follows from one clue or two, and nothing that needed a count. That is the same
however a position was reached, and so is the cell that it gives: the first in reading order.
"""

import cython
from cython import p_int, p_uchar, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcmp, memcpy, memset
from cython.cimports.sapper.bot.kernel.records import SCORING_WORK
from cython.cimports.sapper.rules.kernel.codes import HIDDEN, const_uchar
from cython.cimports.sapper.solver.kernel.bits import bit, lowest_bit
from cython.cimports.sapper.solver.kernel.engine import Engine
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import COUNTED, MINED, SAFE, TOO_HARD

BLOCK = cython.declare(cython.int, 512)  # spots that are compared at once


class Tracker:
    def __init__(self, rows: int, cols: int) -> None:
        self.engine = Engine(rows, cols)
        self.knowledge = self.engine.knowledge
        self.mine_count = -1
        self.memory = memory = Memory()
        self.seen = cython.cast(p_uchar, memory.take(self.knowledge.shape.size))
        self.safe = cython.cast(pointer[uint64_t], memory.take(8 * self.knowledge.word_count))
        self.queue = cython.cast(p_int, memory.take(self.knowledge.shape.size * sizeof(cython.int)))

    def see(self, view: const_uchar[:, ::1], mine_count: cython.int) -> None:
        """Know any view. It is quick if this one has only opened cells since the last."""
        shown = cython.address(view[0, 0])
        with cython.nogil:
            if mine_count != self.mine_count or not self._learn_differences(shown):
                self.knowledge.load(shown, mine_count)
                memcpy(self.seen, shown, self.knowledge.shape.size)
                memset(self.safe, 0, 8 * self.knowledge.word_count)
                self.mine_count, self.noted = mine_count, 0
            self._deduce()

    def see_reveal(self, view: const_uchar[:, ::1], spot: cython.int) -> None:
        """Know the view that follows the last by one safe reveal, without comparing the two."""
        shown = cython.address(view[0, 0])
        self.queue[0], self.seen[spot] = spot, shown[spot]
        waiting: cython.int = 1
        while waiting:
            waiting -= 1
            spot = self.queue[waiting]
            self.knowledge.uncover(spot, shown[spot])
            for side in range(8):
                neighbor = spot + self.knowledge.shape.around[side]
                if shown[neighbor] < HIDDEN <= self.seen[neighbor]:
                    self.queue[waiting], self.seen[neighbor] = neighbor, shown[neighbor]
                    waiting += 1
        self._deduce()

    def safe_spot(self, is_known_to_fit: cython.bint) -> int:
        """A spot that is proved safe; 0 if none is found, or if no layout fits the view."""
        with cython.nogil:
            spot = self._first_noted()
            if self.knowledge.clash:
                spot, self.mine_count = 0, -1
            elif not (spot and is_known_to_fit):
                spot = self._first_counted()
        return int(spot)

    def _learn_differences(self, view: pointer[const_uchar]) -> cython.bint:
        """False if the view is not a later one of the same game."""
        size = self.knowledge.shape.size
        for block in range((size + BLOCK - 1) // BLOCK):
            start = block * BLOCK
            end = min(start + BLOCK, size)
            if memcmp(view + start, self.seen + start, end - start) == 0:
                continue
            for spot in range(start, end):
                if view[spot] == self.seen[spot]:
                    continue
                if self.seen[spot] < HIDDEN:
                    return False
                if view[spot] < HIDDEN:
                    if self.knowledge.squares[spot].state == MINED:
                        return False
                    self.knowledge.uncover(spot, view[spot])
                self.seen[spot] = view[spot]
        return True

    def _deduce(self) -> cython.void:
        while self.knowledge.apply_singles() and self.knowledge.apply_pairs():
            pass
        for index in range(self.noted, self.knowledge.change_count):
            spot = self.knowledge.changes[index].spot
            self.safe[spot >> 6] &= ~bit(spot & 63)
            if self.knowledge.squares[spot].state == SAFE:
                self.safe[spot >> 6] |= bit(spot & 63)
        self.noted = self.knowledge.change_count

    def _first_noted(self) -> cython.int:
        for word in range(self.knowledge.word_count):
            if self.safe[word]:
                return 64 * word + lowest_bit(self.safe[word])
        return 0

    def _first_counted(self) -> cython.int:
        """Count, to see that a layout fits; and if no safe spot is noted, to prove one."""
        first = self._first_noted()
        outcome = self.engine.count(SCORING_WORK)
        if outcome == COUNTED and not first:
            self.engine.counter.find_chances()
            self.engine.counter.apply_proofs()
        for index in range(self.noted, self.noted if first else self.knowledge.change_count):
            spot = self.knowledge.changes[index].spot
            if self.knowledge.squares[spot].state == SAFE and not 0 < first < spot:
                first = spot
        self.knowledge.rewind(self.noted)
        return first if outcome in (COUNTED, TOO_HARD) else 0
