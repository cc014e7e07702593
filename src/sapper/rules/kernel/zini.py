"""ZiNi: a greedy estimate of the fewest clicks that clear a board, with flags and chords.

The method is Elmar Zimmermann's and Christoph Nikolaus's. A *unit* of 3BV is an opening, or a
*lone* clue, which borders none. A cell's *premium* is what a chord on it would save: the unsolved
units on and around it, less the clicks to open it, to flag its mines and to chord. Take the first
cell of the highest premium while that is not negative, and otherwise reveal the first unit.

Premiums change only near a click, and a tournament tree keeps the best: the time is about linear.
"""

from typing import Any

import cython
import numpy as np
from cython import p_int, p_uchar
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import FLAG, HIDDEN, MINE, const_uchar
from cython.cimports.sapper.rules.kernel.moves import CHORD_MOVE, FLAG_MOVE, REVEAL_MOVE


def line_of(truth: const_uchar[:, ::1], human: cython.bint) -> Any:
    """A row of (kind of move, spot) for each click. Ties go to the lowest spot.

    A `human` reveals every opening first, and then chords only on cells that are open.
    """
    greedy: Greedy = Greedy(truth, human)
    with cython.nogil:
        greedy.solve()
    size = 2 * greedy.click_count * cython.sizeof(cython.int)
    return np.frombuffer(cython.cast(cython.p_char, greedy.clicks)[:size], np.intc).reshape(-1, 2)


class Greedy:
    def __init__(self, truth: const_uchar[:, ::1], human: cython.bint) -> None:
        self.shape = board.shape_of(truth.shape[0] - 2, truth.shape[1] - 2)
        self.human = human
        self.truth = cython.cast(p_uchar, cython.address(truth[0, 0]))
        self.leaves = 1
        while self.leaves < self.shape.size:
            self.leaves *= 2
        # One block for all the arrays: on a small board, allocating is most of the work. No step
        # costs more clicks than it solves units, and there are fewer units than spots.
        size: cython.Py_ssize_t = self.shape.size
        self.memory = np.zeros(
            size * (3 * cython.sizeof(cython.int) + 4) + 2 * self.leaves, np.uint8
        )
        self.clicks = cython.cast(p_int, cython.address(self.memory[0]))
        self.queue = self.clicks + 2 * size
        self.view = cython.cast(p_uchar, self.queue + size)
        self.openings = self.view + size
        self.is_lone = self.openings + size
        self.premiums = cython.cast(cython.p_schar, self.is_lone + size)
        self.tree = self.is_lone + 2 * size
        self.click_count = 0

    def solve(self) -> cython.void:
        self._find_premiums()
        if self.human:
            for spot in range(self.shape.size):
                if self.view[spot] == HIDDEN and self.truth[spot] == 0:
                    self._reveal(spot)
        for spot in range(self.shape.size):
            while self.view[spot] == HIDDEN and (self.is_lone[spot] or self.truth[spot] == 0):
                if self.tree[1]:
                    self._chord(self._best())
                else:
                    self._reveal(spot)

    def _find_premiums(self) -> cython.void:
        shape = cython.address(self.shape)
        board.cover(shape, self.view)
        board.cover(shape, self.openings)
        for spot in range(shape.size):
            if self.openings[spot] == HIDDEN and self.truth[spot] == 0:
                for i in range(self._list_opening(spot)):
                    self.premiums[self.queue[i]] += 1
        board.cover(shape, self.openings)
        for spot in range(shape.size):
            self.is_lone[spot] = self._is_safe_cell(spot) and not self.premiums[spot]
        for spot in range(shape.size):
            if self._is_safe_cell(spot):
                lone: cython.int = self.is_lone[spot]
                for side in range(8):
                    lone += self.is_lone[spot + shape.around[side]]
                self._add(spot, lone - self.truth[spot] - 2)

    def _chord(self, spot: cython.int) -> cython.void:
        """Open the cell if need be, flag its mines, and chord."""
        around: p_int = self.shape.around
        if self.view[spot] == HIDDEN:
            self._reveal(spot)
        for side in range(8):
            mine = spot + around[side]
            if self.view[mine] == HIDDEN and self.truth[mine] & MINE:
                self._count(FLAG_MOVE, mine)
                self.view[mine] = FLAG
                self._add_around(mine, 1)
        self._count(CHORD_MOVE, spot)
        for side in range(8):
            if self.view[spot + around[side]] == HIDDEN:
                self._uncover(spot + around[side])

    def _reveal(self, spot: cython.int) -> cython.void:
        self._count(REVEAL_MOVE, spot)
        self._uncover(spot)

    def _uncover(self, spot: cython.int) -> cython.void:
        """A cell that opens saves the click to open it, and a solved unit is worth no more."""
        if self.truth[spot] == 0:
            for i in range(self._list_opening(spot)):
                member = self.queue[i]
                opens: cython.int = self.view[member] == HIDDEN
                self.view[member] = self.truth[member]
                self._add(member, opens - 1)
        else:
            self.view[spot] = self.truth[spot]
            self._add(spot, 1 - self.is_lone[spot])
            if self.is_lone[spot]:
                self._add_around(spot, -1)

    def _list_opening(self, zero: cython.int) -> cython.int:
        """Put its zeros and its edge in the queue, and return their number."""
        queue, openings = self.queue, self.openings
        size = board.flood(cython.address(self.shape), self.truth, openings, zero, queue)
        for i in range(size):
            if self.truth[queue[i]]:  # the edge may belong to another opening too
                openings[queue[i]] = HIDDEN
        return size

    def _add_around(self, spot: cython.int, change: cython.int) -> cython.void:
        for side in range(8):
            if self._is_safe_cell(spot + self.shape.around[side]):
                self._add(spot + self.shape.around[side], change)

    def _add(self, spot: cython.int, change: cython.int) -> cython.void:
        """Change the premium of a safe cell, and mend the tree above it."""
        self.premiums[spot] += change
        value: cython.uchar = max(self.premiums[spot] + 1, 0)
        if self.human and self.view[spot] == HIDDEN:
            value = 0
        node = self.leaves + spot
        while node and self.tree[node] != value:
            self.tree[node] = value
            value = max(value, self.tree[node ^ 1])
            node //= 2

    def _best(self) -> cython.int:
        node: cython.int = 1
        while node < self.leaves:
            node = 2 * node + (self.tree[2 * node] != self.tree[node])
        return node - self.leaves

    def _is_safe_cell(self, spot: cython.int) -> cython.bint:
        return self.view[spot] <= HIDDEN and not self.truth[spot] & MINE

    def _count(self, kind: cython.int, spot: cython.int) -> cython.void:
        self.clicks[2 * self.click_count] = kind
        self.clicks[2 * self.click_count + 1] = spot
        self.click_count += 1
