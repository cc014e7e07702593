"""50/50s: those that are already unavoidable, and the risk of those that may form.

Two arrangements of some cells are a 50/50 when they hold as many mines, and every square outside
that could show a number sees as many of each. Nothing but a guess tells them apart.
"""

import cython
from cython import p_double, p_int, pointer, sizeof
from cython.cimports.sapper.bot.kernel.records import MAX_FORCED, Pattern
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
NEGLIGIBLE = cython.declare(cython.double, 0.002)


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
        self.patterns = cython.cast(pointer[Pattern], memory.take(3 * sizeof(Pattern)))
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
            if abs(group.chance - 0.5) < 1e-9 and self.is_unavoidable(group.spots[0]):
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
                others = squares[clue].unknown & ~(128 >> side)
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

    def _estimate(self, pattern: pointer[Pattern], spot: cython.int) -> cython.double:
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
        self, pattern: pointer[Pattern], spot: cython.int, estimate: cython.double, total: Wide
    ) -> cython.int:
        """Add the chance of losing to a pattern, which is that of one of its arrangements."""
        squares = self.knowledge.squares
        before = self.knowledge.change_count
        for index in range(pattern.size):
            self.knowledge.mark(spot + pattern.cells[index], SAFE if index % 2 else MINED)
        for index in range(pattern.enabler_count):
            if squares[spot + pattern.enablers[index]].state == UNKNOWN:
                self.knowledge.mark(spot + pattern.enablers[index], MINED)
        assumed = self.knowledge.change_count
        on_frontier: cython.bint = False
        for index in range(before, assumed):
            on_frontier |= squares[self.knowledge.changes[index].spot].clues != 0

        # Floating cells are as good as independent, so only the frontier is worth a count.
        influence = estimate
        if on_frontier:
            influence = ratio(self.counter.total, total) if self.counter.count() == COUNTED else 0
        self.risk += influence
        odds = influence / (1 - influence)

        # A guess on the pattern, or on a cell that it needs mined, leaves none of this risk.
        for index in range(before, self.knowledge.change_count):
            cell = self.knowledge.changes[index].spot
            if index < assumed or squares[cell].state == MINED:
                self.relief[cell] += odds
            else:
                self.relief[cell] += odds * (1 - 1 / (1 - self.chances[cell]))
        if on_frontier and influence > 5 * NEGLIGIBLE:
            self.counter.find_chances()
            for index in range(self.counter.frontier.group_count):
                group = self.counter.frontier.groups + index
                for member in range(group.size):
                    cell = group.spots[member]
                    self.relief[cell] += odds * (1 - (1 - group.chance) / (1 - self.chances[cell]))

        # A cell that is a mine only within the pattern is either safe or a forced guess.
        for index in range(pattern.size if on_frontier else 0):
            cell = spot + pattern.cells[index]
            if self.chances[cell] < influence * (1 + 1e-9) and self.forced_count < MAX_FORCED:
                self.forced[self.forced_count] = cell
                self.forced_count += 1
        self.knowledge.rewind(before)
        return 0
