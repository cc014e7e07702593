"""Lists the layouts of a small position, or of an isolated region, as bitsets for the endgame.

It follows the paths of a count whose chances were found, and which proved nothing.
"""

import cython
from cython import p_int, pointer
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.sapper.solver.kernel.bits import bit, lowest_bit
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import MINED, OUTSIDE, SAFE, UNKNOWN, Component
from cython.cimports.sapper.solver.kernel.wide import ratio, wide


class Listing:
    def __init__(self, counter: Counter, capacity: int) -> None:
        self.counter = counter
        self.capacity = capacity + 1
        self.memory = memory = Memory()
        self.layouts = cython.cast(pointer[uint64_t], memory.take(8 * self.capacity))
        self.around = cython.cast(pointer[uint64_t], memory.take(8 * 64))
        self.linked = cython.cast(pointer[uint64_t], memory.take(8 * 64))
        self.spots = cython.cast(p_int, memory.take(64 * cython.sizeof(cython.int)))

    def list_board(self, limit: cython.int) -> cython.bint:
        """List the whole position. False if it has more layouts than the limit, or cells."""
        unknown_count = self.counter.knowledge.unknown_count
        if unknown_count > 64 or ratio(self.counter.total, wide(1)) > limit + 0.5:
            return False
        self.cell_count = self.count = 0
        self.end_component = self.counter.frontier.component_count
        for index in range(self.end_component):
            self._add_cells(self.counter.frontier.components + index)
        self.floating_count = self.counter.floating_count
        spot = 0
        while self.cell_count < unknown_count:
            square = self.counter.knowledge.squares[spot]
            if square.state == UNKNOWN and not square.clues:
                self.spots[self.cell_count] = spot
                self.cell_count += 1
            spot += 1
        self._connect_cells()
        self._fill_component(0, 0, 0, self.counter.knowledge.mines_left)
        return True

    def list_region(self, index: cython.int, limit: cython.int) -> cython.bint:
        """List a component if it is a game by itself, with a fixed total and no neighbours."""
        table = self.counter.parts[index]
        mines: cython.int = -1
        for total in range(table.low, table.high + 1):
            ways = self.counter.sweep.ways[table.offset + total]
            if ways.before.digits and ways.after.digits:
                if mines >= 0 or ratio(ways.before, wide(1)) > limit:
                    return False
                mines = total

        component = self.counter.frontier.components + index
        groups, squares = self.counter.frontier.groups, self.counter.knowledge.squares
        cell_count: cython.int = 0
        for number in range(component.first_group, component.end_group):
            cell_count += groups[number].size
            for member in range(groups[number].size):
                spot = groups[number].spots[member]
                sides: cython.uint = squares[spot].unknown
                while sides:
                    neighbor = spot + self.counter.knowledge.shape.around[lowest_bit(sides)]
                    sides &= sides - 1
                    if not squares[neighbor].clues:
                        return False
                    if groups[self.counter.frontier.group_of[neighbor]].component != index:
                        return False
        if cell_count > 64:
            return False
        self.cell_count = self.count = self.floating_count = 0
        self.end_component = index + 1
        self._add_cells(component)
        self._connect_cells()
        self._fill_component(index, 0, 0, mines)
        return True

    def add_safe_cells(self) -> cython.bint:
        """After `list_board`, add the covered safe cells that may tell something, if they fit."""
        for spot in range(self.counter.knowledge.shape.size):
            square = self.counter.knowledge.squares[spot]
            if square.state == SAFE and square.unknown:
                if self.cell_count == 64:
                    return False
                self.spots[self.cell_count] = spot
                self.cell_count += 1
        self._connect_cells()
        return True

    def cell_of(self, spot: cython.int) -> cython.int:
        """The spot's bit in a layout, or -1."""
        for cell in range(self.cell_count):
            if self.spots[cell] == spot:
                return cell
        return -1

    def _add_cells(self, component: pointer[Component]) -> cython.void:
        for index in range(component.first_group, component.end_group):
            group = self.counter.frontier.groups + index
            for member in range(group.size):
                self.spots[self.cell_count] = group.spots[member]
                self.cell_count += 1

    def _connect_cells(self) -> cython.void:
        shape = cython.address(self.counter.knowledge.shape)
        rows = cython.declare(cython.int[64])
        cols = cython.declare(cython.int[64])
        for cell in range(self.cell_count):
            row = rows[cell] = self.spots[cell] // shape.stride
            col = cols[cell] = self.spots[cell] % shape.stride
            self.around[cell] = self.linked[cell] = 0
            for other in range(cell):
                distance = max(abs(row - rows[other]), abs(col - cols[other]))
                if distance == 1:
                    self.around[cell] |= bit(other)
                    self.around[other] |= bit(cell)
                linked: cython.bint = distance == 1
                if distance == 2:
                    for r in range(max(row, rows[other]) - 1, min(row, rows[other]) + 2):
                        for c in range(max(col, cols[other]) - 1, min(col, cols[other]) + 2):
                            state = self.counter.knowledge.squares[r * shape.stride + c].state
                            linked |= state != MINED and state != OUTSIDE
                if linked:
                    self.linked[cell] |= bit(other)
                    self.linked[other] |= bit(cell)

    def _fill_component(
        self, index: cython.int, cell: cython.int, layout: uint64_t, mines: cython.int
    ) -> cython.void:
        """Put `mines` more into this component and whatever follows it, from bit `cell` on."""
        if not 0 <= mines <= self.cell_count - cell:
            return
        if index < self.end_component:
            component = self.counter.frontier.components + index
            self._fill_group(component.first_group, component.first_node, 0, cell, layout, mines)
            return
        subset = _first_subset(mines)
        while self.count < self.capacity:
            self.layouts[self.count] = layout | subset << (cell & 63)
            self.count += 1
            subset = _next_subset(subset, self.floating_count)
            if not subset:
                break

    def _fill_group(
        self,
        index: cython.int,
        node: cython.int,
        used: cython.int,
        cell: cython.int,
        layout: uint64_t,
        mines: cython.int,
    ) -> cython.void:
        """Follow each edge from a node, with `used` mines in this component so far."""
        group = self.counter.frontier.groups + index
        is_last: cython.bint = (
            index + 1 == self.counter.frontier.components[group.component].end_group
        )
        for number in range(self.counter.sweep.nodes[node].first_edge, group.end_edge):
            edge = self.counter.sweep.edges[number]
            if edge.source != node:
                break
            total = used + edge.mines
            onward = self.counter.sweep.nodes[edge.target].table.offset + total
            if total > mines or not self.counter.sweep.ways[onward].after.digits:
                continue
            subset = _first_subset(edge.mines)
            while True:
                longer = layout | subset << cell
                if is_last:
                    self._fill_component(
                        group.component + 1, cell + group.size, longer, mines - total
                    )
                else:
                    self._fill_group(
                        index + 1, edge.target, total, cell + group.size, longer, mines
                    )
                subset = _next_subset(subset, group.size)
                if not subset:
                    break


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _first_subset(members: cython.int) -> uint64_t:
    return bit(members) - 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _next_subset(subset: uint64_t, size: cython.int) -> uint64_t:
    """The next bitset with as many members out of `size` (Gosper's hack), or 0 after the last."""
    carried = subset + (subset & (~subset + 1))
    if not carried or (size < 64 and carried >> size):
        return 0
    return carried | (subset ^ carried) >> 2 >> lowest_bit(subset)
