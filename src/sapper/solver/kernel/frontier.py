"""The frontier: the unknown cells that touch a clue, in groups and components.

Groups are put in the order of the sweep, whose cost grows with the number of clues that are open
at once: begun by some group, and not finished. Each open clue gets a few bits of a 64-bit key.
The result depends on the knowledge alone, not on the order in which it was learnt.
"""

import cython
from cython import p_int, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.sapper.solver.kernel.bits import bit, count_bits, lowest_bit, window
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import Component, Group, Link, Visit


class Frontier:
    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        size: cython.size_t = knowledge.shape.size
        self.memory = memory = Memory()
        self.groups = cython.cast(pointer[Group], memory.take(size * sizeof(Group)))
        self.components = cython.cast(pointer[Component], memory.take(size * sizeof(Component)))
        self.visits = cython.cast(pointer[Visit], memory.take(size * sizeof(Visit)))
        self.group_of = cython.cast(p_int, memory.take(size * sizeof(cython.int)))
        self.front = cython.cast(p_int, memory.take(size * sizeof(cython.int)))
        self.stamp = 0

    def build(self) -> cython.void:
        """Describe the knowledge as it is now. Single clues must have been applied."""
        self.stamp += 1
        if self.stamp == 0:
            memset(self.visits, 0, self.knowledge.shape.size * sizeof(Visit))
            self.stamp = 1
        self.group_count = self.component_count = self.cell_count = 0
        for word in range(self.knowledge.word_count):
            clues = self.knowledge.active[word]
            while clues:
                clue = 64 * word + lowest_bit(clues)
                clues &= clues - 1
                if self.visits[clue].stamp != self.stamp:
                    self._add_component(clue)

    def _add_component(self, clue: cython.int) -> cython.void:
        component = self.components + self.component_count
        component.first_group = self.group_count
        component.clue = clue
        component.too_wide = False
        self.front_count = 0
        self.free_bits = ~cython.cast(uint64_t, 0)
        while clue:
            self._add_groups(clue)
            clue = self._next_clue(component.too_wide)
        component.end_group = self.group_count
        self.component_count += 1

    def _next_clue(self, too_wide: cython.bint) -> cython.int:
        """The open clue that is nearest to being finished, or 0 when none is open."""
        while too_wide and self.front_count:  # no sweep will follow, so any order will do
            self.front_count -= 1
            if self.visits[self.front[self.front_count]].room:
                return self.front[self.front_count]
        best: cython.int = 0
        least: cython.int = 9
        kept: cython.int = 0
        for index in range(self.front_count):
            clue = self.front[index]
            room: cython.int = self.visits[clue].room
            self.front[kept] = clue
            kept += room > 0
            if 0 < room < least:
                best, least = clue, room
        self.front_count = kept
        return best

    def _add_groups(self, clue: cython.int) -> cython.void:
        """Put the clue's remaining cells into groups."""
        squares = self.knowledge.squares
        first = self.group_count
        touched = cython.declare(uint64_t[8])  # by each new group, in a 5x5 square around the clue
        sides: cython.uint = squares[clue].unknown
        while sides:
            side = lowest_bit(sides)
            sides &= sides - 1
            spot = clue + self.knowledge.shape.around[side]
            if self.visits[spot].stamp == self.stamp:
                continue
            self.visits[spot].stamp = self.stamp
            clues = window(squares[spot].clues) * window(1 << side)
            index = first
            while index < self.group_count and touched[index - first] != clues:
                index += 1
            group = self.groups + index
            if index == self.group_count:
                self.group_count += 1
                touched[index - first] = clues
                group.size = 0
                group.component = self.component_count
            group.spots[group.size] = spot
            group.size += 1
            self.group_of[spot] = index
            self.cell_count += 1
        for index in range(first, self.group_count):
            self._link(self.groups + index)

    def _link(self, group: pointer[Group]) -> cython.void:
        """Tie the next group of the sweep to its clues, opening and finishing them as it must."""
        spot = group.spots[0]
        opening: uint64_t = 0
        step: uint64_t = 0
        released: uint64_t = 0
        count: cython.int = 0
        sides: cython.uint = self.knowledge.squares[spot].clues
        while sides:
            clue = spot + self.knowledge.shape.around[lowest_bit(sides)]
            sides &= sides - 1
            visit = self.visits + clue
            if visit.stamp != self.stamp:
                self._open_clue(clue)
                opening += self.knowledge.squares[clue].lack * bit(visit.shift)
            visit.room -= group.size
            step += bit(visit.shift)
            released |= (visit.room == 0) * visit.mask * bit(visit.shift)
            group.links[count] = Link(visit.shift, visit.mask, visit.room)
            count += 1
        group.opening, group.step, group.link_count = opening, step, count
        self.free_bits |= released

    def _open_clue(self, clue: cython.int) -> cython.void:
        """Find the clue just enough bits of the key to hold its lack."""
        square = self.knowledge.squares[clue]
        second_bit: cython.int = square.lack > 1
        third_bit: cython.int = square.lack > 3
        mask = 1 + 2 * second_bit + 4 * third_bit
        fits = self.free_bits & self.free_bits >> second_bit
        fits &= fits >> third_bit
        if not fits:
            self.components[self.component_count].too_wide = True
        shift = lowest_bit(fits) if fits else 0
        self.free_bits &= ~(mask * bit(shift))
        self.visits[clue] = Visit(self.stamp, count_bits(square.unknown), shift, mask)
        self.front[self.front_count] = clue
        self.front_count += 1
