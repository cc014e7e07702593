"""Optimal play, by search over all the layouts that are left.

A layout is a bitset of up to 64 cells. A set of layouts is worth the number of them that best play
wins. Opening a cell loses those with a mine there, and splits the rest by the number it shows.

Every search takes a `bar`: it returns the exact worth if that is above the bar, and otherwise any
upper bound that is not. `free` is where the unused part of the stack begins.
"""

import cython
from cython import p_int, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memset
from cython.cimports.sapper.bot.kernel.listing import Listing
from cython.cimports.sapper.bot.kernel.records import ANY_CELL, Entry
from cython.cimports.sapper.solver.kernel.bits import bit, count_bits, lowest_bit
from cython.cimports.sapper.solver.kernel.budget import Budget
from cython.cimports.sapper.solver.kernel.memory import Memory

CACHE_BITS = cython.declare(cython.int, 16)
HASH_FACTOR = cython.declare(uint64_t, 0x9E3779B97F4A7C15)
LOW_BIT_OF_EACH_BYTE = cython.declare(uint64_t, 0x0101010101010101)


class Endgame:
    def __init__(self, listing: Listing, budget: Budget) -> None:
        self.listing = listing
        self.budget = budget
        self.memory = Memory()
        self.cache = cython.cast(pointer[Entry], self.memory.take(sizeof(Entry) << CACHE_BITS))
        # Each cell that is opened stacks one copy of the layouts, and so may each split.
        self.stack = cython.cast(pointer[uint64_t], self.memory.take(8 * 100 * listing.capacity))
        self.stamp = 0

    def begin(self) -> cython.void:
        """Make ready for a new listing, or for more work after giving up."""
        self.stamp += 1
        if self.stamp == 0:
            memset(self.cache, 0, sizeof(Entry) << CACHE_BITS)
            self.stamp = 1
        self.gave_up = False

    def solve(self, only_cell: cython.int) -> cython.int:
        """The listed layouts that best play wins, starting with `best_cell`; 0 if it gave up.

        Play starts with `only_cell`; or that is ANY_CELL, and every cell must be undecided.
        """
        layouts, count = self.listing.layouts, self.listing.count
        cells = ~cython.cast(uint64_t, 0) >> (64 - self.listing.cell_count)
        if only_cell != ANY_CELL:
            wins = self._open(layouts, count, only_cell, cells, 0, self.stack)
        else:
            wins = self._best_guess(layouts, count, cells, 0, self.stack)
        return 0 if self.gave_up else wins

    def _open(
        self,
        layouts: pointer[uint64_t],
        count: cython.int,
        cell: cython.int,
        unopened: uint64_t,
        bar: cython.int,
        free: pointer[uint64_t],
    ) -> cython.int:
        """The worth of opening a cell."""
        # Sort the layouts by the number shown; 9 stands for a mine.
        around = self.listing.around[cell]
        sizes = cython.declare(cython.int[10])
        ends = cython.declare(cython.int[10])
        memset(sizes, 0, sizeof(sizes))
        for index in range(count):
            sizes[_shown(layouts[index], cell, around)] += 1
        ends[0] = 0
        for number in range(9):
            ends[number + 1] = ends[number] + sizes[number]
        hoped = ends[9]
        for index in range(count):
            number = _shown(layouts[index], cell, around)
            free[ends[number]] = layouts[index]
            ends[number] += 1

        # Hope to win them all, and give up as soon as the losses say that it is not enough.
        for number in range(9):
            size = sizes[number]
            if hoped <= bar:
                break
            if size > 1:
                hoped -= size
                hoped += self._after_safe_cells(
                    free + ends[number] - size,
                    size,
                    unopened & ~bit(cell),
                    bar - hoped,
                    free + count,
                )
        return hoped

    def _after_safe_cells(
        self,
        layouts: pointer[uint64_t],
        count: cython.int,
        unopened: uint64_t,
        bar: cython.int,
        free: pointer[uint64_t],
    ) -> cython.int:
        """The worth of a set of two or more, once the cells that are safe in it are open."""
        sometimes: uint64_t = 0
        always = unopened
        for index in range(count):
            sometimes |= layouts[index]
            always &= layouts[index]
        undecided = sometimes & unopened & ~always
        safe = unopened & ~sometimes
        while safe:
            cell = lowest_bit(safe)
            if _varies(layouts, count, self.listing.around[cell] & undecided):
                return (
                    count
                    if count == 2
                    else self._open(layouts, count, cell, safe | undecided, bar, free)
                )
            safe &= safe - 1
        if count == 2 or bar >= count - 1:
            return count - 1
        return self._at_guess(layouts, count, undecided, bar, free)

    def _at_guess(
        self,
        layouts: pointer[uint64_t],
        count: cython.int,
        undecided: uint64_t,
        bar: cython.int,
        free: pointer[uint64_t],
    ) -> cython.int:
        """The worth of a set in which no safe cell tells anything, by way of the cache."""
        key: uint64_t = 0
        for index in range(count):
            scrambled = (layouts[index] & undecided) * HASH_FACTOR
            scrambled = (scrambled ^ scrambled >> 32) * HASH_FACTOR
            key += scrambled ^ scrambled >> 29
        entry = self.cache + (key >> (64 - CACHE_BITS))
        if (
            entry.key == key
            and entry.stamp == self.stamp
            and (entry.wins > 0 or -entry.wins <= bar)
        ):
            return abs(entry.wins)
        wins = self._by_regions(layouts, count, undecided, bar, free)
        if not wins:
            wins = self._best_guess(layouts, count, undecided, bar, free)
        entry[0] = Entry(key, self.stamp, wins if wins > bar else -wins)
        return wins

    def _by_regions(
        self,
        layouts: pointer[uint64_t],
        count: cython.int,
        undecided: uint64_t,
        bar: cython.int,
        free: pointer[uint64_t],
    ) -> cython.int:
        """The worth of a set that falls into two separate games, or 0 if it does not."""
        unvisited = undecided
        while True:
            region = growth = bit(lowest_bit(unvisited))
            while growth:
                added = self.listing.linked[lowest_bit(growth)] & undecided & ~region
                region |= added
                growth = growth & (growth - 1) | added
            unvisited &= ~region
            if region != undecided and not _varies(layouts, count, region):
                break
            if not unvisited:
                return 0

        rest = undecided & ~region
        size = _project(layouts, count, rest, free)
        region_wins = self._after_safe_cells(free, size, region, 0, free + size)
        size = _project(layouts, count, region, free)
        return region_wins * self._after_safe_cells(
            free, size, rest, max(bar, 0) // region_wins, free + size
        )

    def _best_guess(
        self,
        layouts: pointer[uint64_t],
        count: cython.int,
        undecided: uint64_t,
        bar: cython.int,
        free: pointer[uint64_t],
    ) -> cython.int:
        """Try the cells, safest first, until none that is left could do better."""
        mined = cython.declare(cython.int[64])
        _count_mines(layouts, count, mined)
        best_cell = _safest(mined, undecided)
        best: cython.int = 1  # with nothing to learn, play wins the one layout that it bets on
        untried = undecided
        while untried and not self.gave_up:
            cell = _safest(mined, untried)
            untried &= ~bit(cell)
            survivors = count - mined[cell]
            if survivors <= max(best, bar):
                best = max(best, survivors)
                break
            self.gave_up = self.budget.spend(8 + count)
            if not _tells_something(layouts, count, cell, self.listing.around[cell]):
                continue
            wins = self._open(layouts, count, cell, undecided, max(best, bar), free)
            if wins > best:
                best, best_cell = wins, cell
            # A cell that is a mine whenever this one is could as well be opened after it.
            untried &= ~_mined_with(layouts, count, cell)
        self.best_cell = best_cell
        return best


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _shown(layout: uint64_t, cell: cython.int, around: uint64_t) -> cython.int:
    mine: cython.int = layout >> cell & 1
    return count_bits(layout & around) * (1 - mine) + 9 * mine


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _varies(layouts: pointer[uint64_t], count: cython.int, cells: uint64_t) -> cython.bint:
    """Whether the layouts differ in how many mines they have among these cells."""
    first = count_bits(layouts[0] & cells)
    for index in range(1, count if cells else 0):
        if count_bits(layouts[index] & cells) != first:
            return True
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _tells_something(
    layouts: pointer[uint64_t], count: cython.int, cell: cython.int, around: uint64_t
) -> cython.bint:
    """Whether the cell can show two different numbers. If not it is dead, and can wait."""
    numbers: cython.int = 0
    for index in range(count):
        numbers |= 1 << _shown(layouts[index], cell, around) & 511
        if numbers & (numbers - 1):
            return True
    return False


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _mined_with(layouts: pointer[uint64_t], count: cython.int, cell: cython.int) -> uint64_t:
    common = ~cython.cast(uint64_t, 0)
    for index in range(count):
        common &= layouts[index] | (layouts[index] >> cell & 1) - 1
    return common


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _project(
    layouts: pointer[uint64_t], count: cython.int, fixed: uint64_t, kept: pointer[uint64_t]
) -> cython.int:
    """Copy the layouts that agree with the first on the `fixed` cells, and count them."""
    size: cython.int = 0
    for index in range(count):
        kept[size] = layouts[index]
        size += (layouts[index] ^ layouts[0]) & fixed == 0
    return size


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _count_mines(layouts: pointer[uint64_t], count: cython.int, mined: p_int) -> cython.void:
    """Count each cell's mines, eight cells at a time in the bytes of a word."""
    memset(mined, 0, 64 * sizeof(cython.int))
    sums = cython.declare(uint64_t[8])
    for start in range(0, count, 255):
        memset(sums, 0, sizeof(sums))
        for index in range(start, min(start + 255, count)):
            for shift in range(8):
                sums[shift] += layouts[index] >> shift & LOW_BIT_OF_EACH_BYTE
        for byte in range(8):
            for shift in range(8):
                mined[8 * byte + shift] += sums[shift] >> 8 * byte & 255


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _safest(mined: p_int, cells: uint64_t) -> cython.int:
    least: cython.int = 1 << 30
    while cells:
        cell = lowest_bit(cells)
        least = min(least, mined[cell] << 6 | cell)
        cells &= cells - 1
    return least & 63
