"""50/50s: those that are already unavoidable, and the risk of those that may form.

Two arrangements of some cells are a 50/50 when they hold as many mines, and every square outside
that could show a number sees as many of each. Nothing but a guess tells them apart.
"""

import cython
from cython import p_double, p_int, pointer, sizeof
from cython.cimports.sapper.bot.kernel.records import MAX_FORCED, FiftyPattern
from cython.cimports.sapper.solver.kernel.bits import count_bits, lowest_bit
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import COUNTED, MINED, OUTSIDE, SAFE, UNKNOWN
from cython.cimports.sapper.solver.kernel.wide import Wide, ratio

# Cells, then enablers: a pair side by side, a pair one above the other, and a 2x2 block.
PATTERNS = (
    ([(0, 0), (0, 1)], [(0, -1), (0, 2), (-1, -1), (1, 2), (1, -1), (-1, 2)]),
    ([(0, 0), (1, 0)], [(-1, 0), (2, 0), (-1, -1), (2, 1), (-1, 1), (2, -1)]),
    ([(0, 0), (0, 1), (1, 1), (1, 0)], [(-1, -1), (2, 2), (-1, 2), (2, -1)]),
)
# Chances of a pattern: too small to weigh, and large enough to affect cells far from it.
NEGLIGIBLE = cython.declare(cython.double, 0.002)
FAR_REACHING = cython.declare(cython.double, 0.01)
ROUNDING = cython.declare(cython.double, 1e-9)


class Fifties:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.knowledge = counter.knowledge
        shape = self.knowledge.shape
        self.memory = memory = Memory()
        self.chances = cython.cast(p_double, memory.take(shape.size * sizeof(cython.double)))
        self.relief = cython.cast(p_double, memory.take(shape.size * sizeof(cython.double)))
        self.colors = cython.cast(cython.p_schar, memory.take(shape.size))
        self.forced = cython.cast(p_int, memory.take(MAX_FORCED * sizeof(cython.int)))
        self.patterns = cython.cast(pointer[FiftyPattern], memory.take(3 * sizeof(FiftyPattern)))
        for index, (cells, enablers) in enumerate(PATTERNS):
            pattern = self.patterns + cython.cast(cython.int, index)
            pattern.size, pattern.enabler_count = len(cells), len(enablers)
            for rank, (row, col) in enumerate(cells):
                pattern.cells[rank] = row * shape.stride + col
            for rank, (row, col) in enumerate(enablers):
                pattern.enablers[rank] = row * shape.stride + col

    def find_chain(self) -> cython.bint:
        """After a count, look for an unavoidable 50/50 and list its cells in `forced`."""
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            if abs(group.chance - 0.5) < ROUNDING and self.is_unavoidable(group.spots[0]):
                return True
        self.forced_count = 0
        return False

    def is_unavoidable(self, spot: cython.int) -> cython.bint:
        """Whether an unknown spot is in a 50/50: a chain of pairs that each share a mine."""
        unavoidable: cython.bint = self._follow_chain(spot) and self._is_balanced()
        for index in range(self.forced_count):
            self.colors[self.forced[index]] = 0
        return unavoidable

    def weigh_patterns(self) -> cython.int:
        """After a count, find `risk` and `relief`; and pseudo 50/50s, which go in `forced`.

        It counts other positions on the way, and keeps the real one's chances in `chances`.
        """
        total = self.counter.total
        for spot in range(self.knowledge.shape.size):
            state = self.knowledge.squares[spot].state
            self.chances[spot] = 1 if state == OUTSIDE else self.counter.chance(spot)
            self.relief[spot] = 0
        self.risk = 0
        self.forced_count = 0
        for spot in range(self.knowledge.shape.size):
            if self.knowledge.squares[spot].state == UNKNOWN:
                for index in range(3):
                    estimate = self._estimate(self.patterns + index, spot)
                    if estimate:
                        self._weigh(self.patterns + index, spot, estimate, total)
        return 0

    def _follow_chain(self, spot: cython.int) -> cython.bint:
        """Colour the cells that clues of one mine in two cells lead to. False if there are none."""
        squares, around = self.knowledge.squares, self.knowledge.shape.around
        self.forced[0] = spot
        self.forced_count = 1
        self.colors[spot] = 1
        done: cython.int = 0
        while done < self.forced_count:
            spot = self.forced[done]
            done += 1
            sides: cython.uint = squares[spot].clues
            while sides:
                side = lowest_bit(sides)
                sides &= sides - 1
                clue = spot + around[side]
                others = squares[clue].unknown & ~(128 >> side)  # all but the way back
                if squares[clue].lack != 1 or count_bits(others) != 1:
                    continue
                partner = clue + around[lowest_bit(others)]
                if not self.colors[partner]:
                    if self.forced_count == MAX_FORCED:
                        return False
                    self.colors[partner] = -self.colors[spot]
                    self.forced[self.forced_count] = partner
                    self.forced_count += 1
        return self.forced_count > 1

    def _is_balanced(self) -> cython.bint:
        """Whether the mine count and every square outside see as many cells of either colour."""
        around = self.knowledge.shape.around
        surplus: cython.int = 0
        for index in range(self.forced_count):
            surplus += self.colors[self.forced[index]]
            for side in range(8):
                observer = self.forced[index] + around[side]
                state = self.knowledge.squares[observer].state
                if state in (MINED, OUTSIDE) or self.colors[observer]:
                    continue
                seen: cython.int = 0
                for direction in range(8):
                    seen += self.colors[observer + around[direction]]
                if seen:
                    return False
        return surplus == 0

    def _estimate(self, pattern: pointer[FiftyPattern], spot: cython.int) -> cython.double:
        """The chance of one arrangement amid mines, were cells independent; 0 if negligible."""
        estimate: cython.double = 1
        for index in range(1, pattern.size):
            if self.knowledge.squares[spot + pattern.cells[index]].state != UNKNOWN:
                return 0
        for index in range(pattern.enabler_count):
            estimate *= self.chances[spot + pattern.enablers[index]]
            if estimate < 4 * NEGLIGIBLE:
                return 0
        for index in range(pattern.size):
            chance = self.chances[spot + pattern.cells[index]]
            estimate *= 1 - chance if index % 2 else chance
        return estimate if estimate >= NEGLIGIBLE else 0

    def _weigh(
        self, pattern: pointer[FiftyPattern], spot: cython.int, estimate: cython.double, total: Wide
    ) -> cython.int:
        """Find the *influence* of a pattern, which is the chance of losing to it, and act on it."""
        before = self.knowledge.change_count
        self._assume(pattern, spot)
        assumed = self.knowledge.change_count

        # Floating cells are as good as independent, so only the frontier is worth a count.
        on_frontier = self._touches_a_clue(before)
        influence = estimate
        if on_frontier:
            influence = ratio(self.counter.total, total) if self.counter.count() == COUNTED else 0
        self.risk += influence

        odds = influence / (1 - influence)
        self._relieve_decided_cells(odds, before, assumed)
        if on_frontier:
            if influence > FAR_REACHING:
                self._relieve_frontier(odds)
            self._list_pseudo_cells(pattern, spot, influence)
        self.knowledge.rewind(before)
        return 0

    def _assume(self, pattern: pointer[FiftyPattern], spot: cython.int) -> cython.void:
        """Mark one of the pattern's two arrangements, and mines on all its enablers."""
        for index in range(pattern.size):
            self.knowledge.mark(spot + pattern.cells[index], SAFE if index % 2 else MINED)
        for index in range(pattern.enabler_count):
            if self.knowledge.squares[spot + pattern.enablers[index]].state == UNKNOWN:
                self.knowledge.mark(spot + pattern.enablers[index], MINED)

    def _touches_a_clue(self, first_change: cython.int) -> cython.bint:
        for index in range(first_change, self.knowledge.change_count):
            if self.knowledge.squares[self.knowledge.changes[index].spot].clues:
                return True
        return False

    def _relieve_decided_cells(
        self, odds: cython.double, first_change: cython.int, first_deduced: cython.int
    ) -> cython.void:
        """A guess on the pattern, or on a cell that it needs mined, leaves none of its risk."""
        for index in range(first_change, self.knowledge.change_count):
            cell = self.knowledge.changes[index].spot
            if index < first_deduced or self.knowledge.squares[cell].state == MINED:
                self.relief[cell] += odds
            else:
                self._relieve(cell, odds, safety=1)

    def _relieve_frontier(self, odds: cython.double) -> cython.void:
        self.counter.find_chances()
        for index in range(self.counter.frontier.group_count):
            group = self.counter.frontier.groups + index
            for member in range(group.size):
                self._relieve(group.spots[member], odds, 1 - group.chance)

    def _relieve(self, cell: cython.int, odds: cython.double, safety: cython.double) -> cython.void:
        """Credit a cell by how much less safe it is within a pattern than it is overall."""
        self.relief[cell] += odds * (1 - safety / (1 - self.chances[cell]))

    def _list_pseudo_cells(
        self, pattern: pointer[FiftyPattern], spot: cython.int, influence: cython.double
    ) -> cython.void:
        """A cell that is a mine only within the pattern is either safe or a forced guess."""
        for index in range(pattern.size):
            cell = spot + pattern.cells[index]
            if self.chances[cell] < influence * (1 + ROUNDING) and self.forced_count < MAX_FORCED:
                self.forced[self.forced_count] = cell
                self.forced_count += 1
