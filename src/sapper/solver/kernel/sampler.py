"""Draws a layout that fits, at random, by retracing a count from its total to each group."""

import cython
from cython import p_int, p_uchar, pointer
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memset
from cython.cimports.sapper.rules.kernel.board import add_mine
from cython.cimports.sapper.rules.kernel.rng import next_below, next_fraction
from cython.cimports.sapper.solver.kernel.counter import Counter
from cython.cimports.sapper.solver.kernel.records import (
    MINED,
    UNKNOWN,
    Component,
    Lottery,
    WaysTable,
)
from cython.cimports.sapper.solver.kernel.sweep import choose
from cython.cimports.sapper.solver.kernel.wide import Wide, ratio, times, wide


def draw(counter: Counter, state: pointer[uint64_t], truth: p_uchar) -> cython.int:
    """Write a layout to `truth`. The knowledge must be as it was at the last count."""
    shape = cython.address(counter.knowledge.shape)
    totals = cython.cast(p_int, malloc(counter.part_count * cython.sizeof(cython.int)))
    if totals == cython.NULL:
        with cython.gil:
            raise MemoryError
    memset(truth, 0, shape.size)
    _draw_totals(counter, state, totals)
    for index in range(counter.frontier.component_count):
        _fill(counter, counter.frontier.components + index, totals[index], state, truth)
    mines = counter.knowledge.mines_left - totals[counter.part_count - 1]
    free(totals)

    cells = counter.floating_count
    for spot in range(shape.size):
        square = counter.knowledge.squares[spot]
        if square.state == MINED:
            add_mine(shape, truth, spot)
        elif square.state == UNKNOWN and not square.clues:
            if counter.knowledge.density:
                if next_fraction(state) < counter.knowledge.density:
                    add_mine(shape, truth, spot)
            elif cython.cast(cython.int, next_below(state, cells)) < mines:
                add_mine(shape, truth, spot)
                mines -= 1
            cells -= 1
    return 0


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _draw_totals(counter: Counter, state: pointer[uint64_t], totals: p_int) -> cython.void:
    """Choose the mines of the whole frontier, then split each product's among its factors."""
    ways = counter.sweep.ways
    whole = counter.parts[counter.part_count - 1]
    lottery = Lottery(next_fraction(state), 0)
    for used in range(whole.low, whole.high + 1):
        weight = times(ways[whole.offset + used].before, ways[whole.offset + used].after)
        _enter(cython.address(lottery), used, weight, counter.total)
    totals[counter.part_count - 1] = lottery.winner

    leaves = counter.frontier.component_count
    for pair in range(leaves - 2, -1, -1):
        first, second = counter.parts[2 * pair], counter.parts[2 * pair + 1]
        total = totals[leaves + pair]
        out_of = _before(counter, counter.parts[leaves + pair], total)
        lottery = Lottery(next_fraction(state), 0)
        for used in range(first.low, first.high + 1):
            weight = times(_before(counter, first, used), _before(counter, second, total - used))
            _enter(cython.address(lottery), used, weight, out_of)
        totals[2 * pair] = lottery.winner
        totals[2 * pair + 1] = total - lottery.winner


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _fill(
    counter: Counter,
    component: pointer[Component],
    total: cython.int,
    state: pointer[uint64_t],
    truth: p_uchar,
) -> cython.void:
    """Walk from the component's last node to its first, laying `total` mines."""
    nodes, edges = counter.sweep.nodes, counter.sweep.edges
    node = component.last_node
    for index in range(component.end_group - 1, component.first_group - 1, -1):
        group = counter.frontier.groups + index
        out_of = _before(counter, nodes[node].table, total)
        lottery = Lottery(next_fraction(state), 0)
        for number in range(group.first_edge, group.end_edge):
            edge = edges[number]
            if edge.target == node:
                before = _before(counter, nodes[edge.source].table, total - edge.mines)
                weight = times(before, wide(choose(group.size, edge.mines)))
                _enter(cython.address(lottery), number, weight, out_of)
        node, mines = edges[lottery.winner].source, edges[lottery.winner].mines
        total -= mines
        for cell in range(group.size):
            if cython.cast(cython.int, next_below(state, group.size - cell)) < mines:
                add_mine(cython.address(counter.knowledge.shape), truth, group.spots[cell])
                mines -= 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _before(counter: Counter, table: WaysTable, total: cython.int) -> Wide:
    if table.low <= total <= table.high:
        return counter.sweep.ways[table.offset + total].before
    return wide(0)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _enter(
    lottery: pointer[Lottery], choice: cython.int, weight: Wide, out_of: Wide
) -> cython.void:
    if weight.digits and lottery.luck >= 0:
        lottery.winner = choice
        lottery.luck -= ratio(weight, out_of)
