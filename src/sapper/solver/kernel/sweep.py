"""Counts the ways to fill one component, without listing them.

The groups are filled in turn. Partial fillings that leave every open clue lacking the same have
the same future, so they share a node; an edge puts some mines in the next group. Each path from
the first node to the last is a way to meet all the clues. A node keeps a table of counts by the
mines used so far, since the mine count ties the components together.
"""

import cython
from cython import pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.sapper.solver.kernel.budget import Budget
from cython.cimports.sapper.solver.kernel.frontier import Frontier
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import (
    CLASH,
    COUNTED,
    TOO_HARD,
    Component,
    Edge,
    Group,
    Node,
    Slot,
    Ways,
    WaysTable,
)
from cython.cimports.sapper.solver.kernel.wide import Wide, plus, ratio, times, wide

# Together these keep a count within about 700 MB.
MAX_EDGES = cython.declare(cython.int, 6_000_000)
MAX_WAYS = cython.declare(cython.int, 12_000_000)

HASH_FACTOR = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
BINOMIALS = cython.declare(cython.double[9][9])


@cython.cfunc
def _fill_binomials() -> cython.void:
    for cells in range(9):
        BINOMIALS[cells][0] = 1
        for mines in range(1, cells + 1):
            BINOMIALS[cells][mines] = BINOMIALS[cells][mines - 1] * (cells - mines + 1) / mines


_fill_binomials()


def choose(cells: cython.int, mines: cython.int) -> cython.double:
    """The ways to put mines in a group."""
    return BINOMIALS[cells][mines]


class Sweep:
    def __init__(self, frontier: Frontier, budget: Budget) -> None:
        self.frontier = frontier
        self.budget = budget
        self.memory = Memory()
        self.nodes = cython.NULL
        self.edges = cython.NULL
        self.slots = cython.NULL
        self.ways = cython.NULL
        self.capacity = self.slot_count = self.stamp = 0
        self.clear()

    def clear(self) -> cython.void:
        self.node_count = self.edge_count = self.ways_count = 0

    def connect(self, component: pointer[Component]) -> cython.int:
        """Build the component's nodes and edges. Returns COUNTED, CLASH or TOO_HARD."""
        if component.too_wide or not self._make_room(1):
            return TOO_HARD
        layer = component.first_node = self.node_count
        self.nodes[layer] = Node(0, WaysTable(0, 0, 0), 0)
        self.node_count += 1
        for index in range(component.first_group, component.end_group):
            group = self.frontier.groups + index
            next_layer = self.node_count
            most = (next_layer - layer) * (group.size + 1)
            if self.budget.spend(4 * most) or not self._make_room(most):
                return TOO_HARD
            self._add_layer(group, layer, most)
            if self.node_count == next_layer:
                return CLASH
            layer = next_layer
        component.last_node = layer
        return COUNTED

    def find_options(self, component: pointer[Component]) -> cython.void:
        """Set each group's options from the clues alone, whatever the mine count."""
        # Keys have served their turn, so they now say whether a node leads to the end.
        for node in range(component.first_node, component.last_node + 1):
            self.nodes[node].key = node == component.last_node
        for index in range(component.end_group - 1, component.first_group - 1, -1):
            group = self.frontier.groups + index
            group.options = 0
            for number in range(group.first_edge, group.end_edge):
                edge = self.edges[number]
                leads_on = self.nodes[edge.target].key
                self.nodes[edge.source].key |= leads_on
                group.options |= leads_on << edge.mines

    def count_forward(self, component: pointer[Component]) -> cython.int:
        """Fill in the ways to reach each node. Returns COUNTED or TOO_HARD."""
        needed: cython.longlong = 0
        for node in range(component.first_node, component.last_node + 1):
            needed += self.nodes[node].table.high - self.nodes[node].table.low + 1
        start = self.allot(needed)
        if start < 0:
            return TOO_HARD
        self.ways[start].before = wide(1)
        for node in range(component.first_node, component.last_node + 1):
            table = cython.address(self.nodes[node].table)
            table.offset = start - table.low
            start += table.high - table.low + 1

        ways = self.ways
        for index in range(component.first_group, component.end_group):
            group = self.frontier.groups + index
            for number in range(group.first_edge, group.end_edge):
                edge = self.edges[number]
                source = self.nodes[edge.source].table
                target = self.nodes[edge.target].table.offset + edge.mines
                weight = wide(BINOMIALS[group.size][edge.mines])
                for total in range(source.low, source.high + 1):
                    extended = times(ways[source.offset + total].before, weight)
                    ways[target + total].before = plus(ways[target + total].before, extended)
        return COUNTED

    def count_backward(self, component: pointer[Component], total: Wide) -> cython.void:
        """From the ways to finish after the last node, find each group's chance and options."""
        ways = self.ways
        for index in range(component.end_group - 1, component.first_group - 1, -1):
            group = self.frontier.groups + index
            options: cython.int = 0
            mines_in_all = wide(0)
            for number in range(group.first_edge, group.end_edge):
                edge = self.edges[number]
                source = self.nodes[edge.source].table
                target = self.nodes[edge.target].table.offset + edge.mines
                weight = wide(BINOMIALS[group.size][edge.mines])
                through_edge = wide(0)
                for used in range(source.low, source.high + 1):
                    here = ways + source.offset + used
                    onward = times(ways[target + used].after, weight)
                    here.after = plus(here.after, onward)
                    through_edge = plus(through_edge, times(here.before, onward))
                options |= (through_edge.digits != 0) << edge.mines
                mines_in_all = plus(mines_in_all, times(through_edge, wide(edge.mines)))
            group.options = options
            group.chance = ratio(mines_in_all, total) / group.size

    def allot(self, count: cython.longlong) -> cython.int:
        """The index of this many new, zeroed Ways; or -1 if memory or the budget forbids."""
        start = self.ways_count
        if start + count > MAX_WAYS or self.budget.spend(4 * count):
            return -1
        self.ways_count += count
        size = self.ways_count * sizeof(Ways)
        self.ways = cython.cast(pointer[Ways], self.memory.grow(self.ways, size))
        memset(self.ways + start, 0, count * sizeof(Ways))
        return start

    def _make_room(self, count: cython.int) -> cython.int:
        """Make room for a layer of at most this many nodes and edges. False if it is too much."""
        needed = max(self.node_count, self.edge_count) + count
        if needed > MAX_EDGES:
            return False
        if needed > self.capacity:
            self.capacity = needed + 256
            block = self.memory.grow(self.nodes, self.capacity * sizeof(Node))
            self.nodes = cython.cast(pointer[Node], block)
            block = self.memory.grow(self.edges, self.capacity * sizeof(Edge))
            self.edges = cython.cast(pointer[Edge], block)
        self.stamp += 1
        if 2 * count > self.slot_count or self.stamp == 0:
            self.slot_count = max(self.slot_count, 256)
            while self.slot_count < 2 * count:
                self.slot_count *= 2
            block = self.memory.grow(self.slots, self.slot_count * sizeof(Slot))
            self.slots = cython.cast(pointer[Slot], block)
            memset(self.slots, 0, self.slot_count * sizeof(Slot))
            self.stamp = 1
        return True

    def _add_layer(
        self, group: pointer[Group], first_source: cython.int, most: cython.int
    ) -> cython.void:
        """Extend the last layer's nodes by every number of mines that the group's clues allow."""
        nodes, edges, slots, stamp = self.nodes, self.edges, self.slots, self.stamp
        node_count, edge_count = self.node_count, self.edge_count
        wrap: uint64_t = (256 if most <= 128 else self.slot_count) - 1
        group.first_edge = edge_count
        for source in range(first_source, self.node_count):
            nodes[source].first_edge = edge_count
            table = nodes[source].table
            key = nodes[source].key + group.opening
            low: cython.int = 0
            high = group.size
            for index in range(group.link_count):
                link = group.links[index]
                lack: cython.int = key >> link.shift & link.mask
                low = max(low, lack - link.room)
                high = min(high, lack)
            for mines in range(low, high + 1):
                next_key = key - mines * group.step
                slot = next_key * HASH_FACTOR >> 40 & wrap
                while slots[slot].stamp == stamp and nodes[slots[slot].node].key != next_key:
                    slot = (slot + 1) & wrap
                reach = WaysTable(table.low + mines, table.high + mines, 0)
                if slots[slot].stamp != stamp:
                    slots[slot] = Slot(stamp, node_count)
                    nodes[node_count] = Node(next_key, reach, 0)
                    node_count += 1
                target = nodes + slots[slot].node
                target.table.low = min(target.table.low, reach.low)
                target.table.high = max(target.table.high, reach.high)
                edges[edge_count] = Edge(source, slots[slot].node, mines)
                edge_count += 1
        group.end_edge = edge_count
        self.node_count, self.edge_count = node_count, edge_count
