"""Counts the layouts of a whole position, and from that finds its chances and proofs.

The components, and the *floating* cells that touch no clue, are tied only by the mine count. So
their tables are multiplied like polynomials: in a balanced tree, to keep the memory near linear.
"""

import cython
from cython import pointer, sizeof
from cython.cimports.sapper.solver.kernel.budget import Budget
from cython.cimports.sapper.solver.kernel.frontier import Frontier
from cython.cimports.sapper.solver.kernel.knowledge import Knowledge
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import (
    CLASH,
    COUNTED,
    MINED,
    SAFE,
    TOO_HARD,
    UNKNOWN,
    WRONG_MINE_COUNT,
    Group,
    WaysTable,
    is_proved,
)
from cython.cimports.sapper.solver.kernel.sweep import Sweep
from cython.cimports.sapper.solver.kernel.wide import Wide, over, plus, ratio, times, wide


class Counter:
    def __init__(self, knowledge: Knowledge, budget: Budget) -> None:
        self.knowledge = knowledge
        self.budget = budget
        self.frontier = Frontier(knowledge)
        self.sweep = Sweep(self.frontier, budget)
        size: cython.int = knowledge.shape.size
        self.memory = memory = Memory()
        self.parts = cython.cast(pointer[WaysTable], memory.take(size * sizeof(WaysTable)))
        self.factorials = cython.cast(pointer[Wide], memory.take(size * sizeof(Wide)))
        self.factorials[0] = wide(1)
        for number in range(1, size):
            self.factorials[number] = times(self.factorials[number - 1], wide(number))

    def count(self) -> cython.int:
        """Apply single clues, and find `total`. Returns COUNTED or the reason why not."""
        if not self.knowledge.apply_singles():
            self.clash = self.knowledge.clash
            return CLASH

        # 1. Count each component by itself.
        self.frontier.build()
        self.sweep.clear()
        self.part_count = 0
        for index in range(self.frontier.component_count):
            component = self.frontier.components + index
            outcome = self.sweep.connect(component)
            if outcome == COUNTED:
                outcome = self.sweep.count_forward(component)
            if outcome != COUNTED:
                self.clash = component.clue
                return outcome
            self.parts[index] = self.sweep.nodes[component.last_node].table

        # 2. Count the whole frontier, by its total of mines.
        self.part_count = self.frontier.component_count
        if self._multiply_parts() == TOO_HARD:
            self.part_count = 0
            return TOO_HARD

        # 3. The other mines go anywhere among the floating cells.
        whole = self.parts[self.part_count - 1]
        cells = self.floating_count = self.knowledge.unknown_count - self.frontier.cell_count
        left = self.knowledge.mines_left
        self.total = wide(0)
        if self.knowledge.density:
            self._weigh_by_density(whole)
            return COUNTED
        for used in range(max(whole.low, left - cells), min(whole.high, left) + 1):
            ways = self.sweep.ways + whole.offset + used
            orders = times(self.factorials[left - used], self.factorials[cells - left + used])
            ways.after = over(self.factorials[cells], orders)
            self.total = plus(self.total, times(ways.before, ways.after))
        return COUNTED if self.total.digits else WRONG_MINE_COUNT

    def find_chances(self) -> cython.void:
        """After a count, find the chance and the options of every group and floating cell."""
        if not self.knowledge.density:
            self._find_floating_chance(self.parts[self.part_count - 1])
        leaves = self.frontier.component_count
        for pair in range(leaves - 2, -1, -1):
            first, second = self.parts[2 * pair], self.parts[2 * pair + 1]
            self._share_out(self.parts[leaves + pair], first, second)
            self._share_out(self.parts[leaves + pair], second, first)
        for index in range(leaves):
            self.sweep.count_backward(self.frontier.components + index, self.total)

    def chance(self, spot: cython.int) -> cython.double:
        """The chance of a mine on any square, as of the last `find_chances`."""
        square = self.knowledge.squares[spot]
        if square.state != UNKNOWN:
            return square.state == MINED
        if square.clues:
            return self.frontier.groups[self.frontier.group_of[spot]].chance
        return self.floating_chance

    def apply_proofs(self) -> cython.bint:
        """After `find_chances`, mark every square that all layouts agree on. False if none."""
        proved: cython.bint = False
        for index in range(self.frontier.group_count):
            proved |= self._apply_group(self.frontier.groups + index)
        if self.floating_can_be_safe != self.floating_can_be_mined:
            proved = True
            for spot in range(self.knowledge.shape.size):
                square = self.knowledge.squares[spot]
                if square.state == UNKNOWN and not square.clues:
                    self.knowledge.mark(spot, SAFE if self.floating_can_be_safe else MINED)
        return proved

    def apply_local_proofs(self, work: cython.longlong) -> cython.int:
        """Mark what each component proves without the mine count, giving each this much work.

        Returns CLASH, TOO_HARD if some component was passed over, or else COUNTED.
        """
        if not self.knowledge.apply_singles():
            self.clash = self.knowledge.clash
            return CLASH
        self.frontier.build()
        result: cython.int = COUNTED
        for number in range(self.frontier.component_count):
            component = self.frontier.components + number
            self.sweep.clear()
            self.budget.allow(work)
            outcome = self.sweep.connect(component)
            if outcome == CLASH:
                self.clash = component.clue
                return CLASH
            if outcome == TOO_HARD:
                result = TOO_HARD
                continue
            self.sweep.find_options(component)
            for index in range(component.first_group, component.end_group):
                self._apply_group(self.frontier.groups + index)
        return result

    def _weigh_by_density(self, whole: WaysTable) -> cython.void:
        """With no mine count, each further mine makes a layout less likely by the same odds."""
        density = self.floating_chance = self.knowledge.density
        self.floating_can_be_safe = self.floating_can_be_mined = True
        weight = wide(1)
        for used in range(whole.low, whole.high + 1):
            ways = self.sweep.ways + whole.offset + used
            ways.after = weight
            self.total = plus(self.total, times(ways.before, weight))
            weight = times(weight, over(wide(1 / (1 - density)), wide(1 / density)))

    def _find_floating_chance(self, whole: WaysTable) -> cython.void:
        floating_mines: cython.double = 0
        self.floating_can_be_safe = self.floating_can_be_mined = False
        for used in range(whole.low, whole.high + 1):
            ways = self.sweep.ways[whole.offset + used]
            if ways.before.digits and ways.after.digits:
                rest = self.knowledge.mines_left - used
                floating_mines += rest * ratio(times(ways.before, ways.after), self.total)
                self.floating_can_be_mined |= rest > 0
                self.floating_can_be_safe |= rest < self.floating_count
        self.floating_chance = floating_mines / max(self.floating_count, 1)

    def _multiply_parts(self) -> cython.int:
        """Append the product of parts 0 and 1, then of 2 and 3, and so on until one is left."""
        if self.part_count == 0:
            start = self.sweep.allot(1)
            if start < 0:
                return TOO_HARD
            self.parts[0] = WaysTable(0, 0, start)
            self.sweep.ways[start].before = wide(1)
            self.part_count = 1
        for pair in range(self.part_count - 1):
            first, second = self.parts[2 * pair], self.parts[2 * pair + 1]
            low, high = first.low + second.low, first.high + second.high
            start = self.sweep.allot(high - low + 1)
            if start < 0:
                return TOO_HARD
            self.parts[self.part_count] = WaysTable(low, high, start - low)
            self.part_count += 1
            ways = self.sweep.ways
            for used in range(first.low, first.high + 1):
                if self.budget.spend(2 * (second.high - second.low + 1)):
                    return TOO_HARD
                factor = ways[first.offset + used].before
                for more in range(second.low, second.high + 1):
                    product = ways + start - low + used + more
                    both = times(factor, ways[second.offset + more].before)
                    product.before = plus(product.before, both)
        return COUNTED

    def _share_out(self, whole: WaysTable, part: WaysTable, other: WaysTable) -> cython.void:
        """The ways to finish after one factor: fill the other, and finish after their product."""
        ways = self.sweep.ways
        for used in range(part.low, part.high + 1):
            after = wide(0)
            for more in range(other.low, other.high + 1):
                rest = ways[whole.offset + used + more].after
                after = plus(after, times(ways[other.offset + more].before, rest))
            ways[part.offset + used].after = after

    def _apply_group(self, group: pointer[Group]) -> cython.bint:
        if not is_proved(group):
            return False
        for index in range(group.size):
            self.knowledge.mark(group.spots[index], SAFE if group.options == 1 else MINED)
        return True
