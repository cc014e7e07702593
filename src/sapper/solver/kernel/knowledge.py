"""What is known of a position, and the cheap reasoning that adds to it: one clue, or two.

Every change is logged, so a caller can suppose something, see what follows, and rewind.
"""

import cython
from cython import p_int, pointer, sizeof
from cython.cimports.libc.stdint import uint64_t
from cython.cimports.libc.string import memcpy, memset
from cython.cimports.sapper.rules.kernel.board import shape_of
from cython.cimports.sapper.rules.kernel.codes import HIDDEN, const_uchar
from cython.cimports.sapper.solver.kernel.bits import bit, count_bits, lowest_bit, window
from cython.cimports.sapper.solver.kernel.memory import Memory
from cython.cimports.sapper.solver.kernel.records import (
    ASSUMED_MINE,
    ASSUMED_SAFE,
    MINED,
    OPEN,
    OUTSIDE,
    SAFE,
    UNKNOWN,
    Change,
    Square,
)

TOP = cython.declare(cython.int, 0b00000111)
BOTTOM = cython.declare(cython.int, 0b11100000)
LEFT = cython.declare(cython.int, 0b00101001)
RIGHT = cython.declare(cython.int, 0b10010100)


class Knowledge:
    def __init__(self, rows: int, cols: int) -> None:
        self.shape = shape_of(rows, cols)
        size: cython.size_t = self.shape.size
        self.word_count = size // 64 + 1
        self.memory = memory = Memory()
        self.squares = cython.cast(pointer[Square], memory.take(size * sizeof(Square)))
        # A square changes twice at most, and a clue is checked once for each square it sees.
        self.changes = cython.cast(pointer[Change], memory.take(2 * size * sizeof(Change)))
        self.settled = cython.cast(p_int, memory.take(9 * size * sizeof(cython.int)))
        self.active = cython.cast(pointer[uint64_t], memory.take(8 * self.word_count))
        self.unpaired = cython.cast(pointer[uint64_t], memory.take(8 * self.word_count))

    def reset(self, mine_count: cython.int) -> cython.void:
        """Forget everything."""
        rows, cols, stride = self.shape.rows, self.shape.cols, self.shape.stride
        for row in range(rows + 2):
            line = self.squares + row * stride
            if 2 < row < rows:
                memcpy(line, line - stride, stride * sizeof(Square))
                continue
            for col in range(cols + 2):
                beyond: cython.int = TOP * (row == 1) | BOTTOM * (row == rows)
                beyond |= LEFT * (col == 1) | RIGHT * (col == cols)
                state = UNKNOWN if 1 <= row <= rows and 1 <= col <= cols else OUTSIDE
                line[col] = Square(state, 0, 255 - beyond, 0)
        memset(self.active, 0, 8 * self.word_count)
        memset(self.unpaired, 0, 8 * self.word_count)
        self.mines_left, self.density = mine_count, 0
        self.unknown_count = rows * cols
        self.change_count = self.settled_count = self.clash = 0

    def load(self, view: pointer[const_uchar], mine_count: cython.int) -> cython.void:
        """Know just what a view shows or assumes. A flag counts as a hidden cell."""
        self.reset(mine_count)
        # Marking first spares each clue a check for every neighbour that opens after it.
        for spot in range(self.shape.size):
            if view[spot] < HIDDEN or view[spot] == ASSUMED_SAFE:
                self.mark(spot, SAFE)
            elif view[spot] == ASSUMED_MINE:
                self.mark(spot, MINED)
        for spot in range(self.shape.size):
            if view[spot] < HIDDEN:
                self.uncover(spot, view[spot])

    def mark(self, spot: cython.int, state: cython.int) -> cython.void:
        """Take an unknown square as SAFE or MINED."""
        square = self.squares + spot
        is_mine: cython.int = state == MINED
        self.changes[self.change_count] = Change(spot, UNKNOWN, 0)
        self.change_count += 1
        self.unknown_count -= 1
        self.mines_left -= is_mine
        square.state = state
        stride = self.shape.stride
        for side in range(8):
            neighbor = square + step_to(side, stride)
            neighbor.unknown &= ~(128 >> side)
            neighbor.lack -= is_mine
        sides: cython.uint = square.clues
        while sides:
            self.check(spot + self.shape.around[lowest_bit(sides)])
            sides &= sides - 1

    def uncover(self, spot: cython.int, clue: cython.int) -> cython.void:
        """Learn the number on a square that is unknown or safe."""
        square = self.squares + spot
        if square.state == UNKNOWN:
            self.mark(spot, SAFE)
        self.changes[self.change_count] = Change(spot, SAFE, clue)
        self.change_count += 1
        square.state = OPEN
        square.lack += clue
        stride = self.shape.stride
        for side in range(8):
            square[step_to(side, stride)].clues |= 128 >> side
        self.active[spot >> 6] |= bit(spot & 63)
        self.check(spot)

    def rewind(self, change_count: cython.int) -> cython.void:
        """Go back to when there were this many changes, and no single clue had more to give."""
        stride = self.shape.stride
        while self.change_count > change_count:
            self.change_count -= 1
            change = self.changes[self.change_count]
            square = self.squares + change.spot
            if square.state == OPEN:
                square.lack -= change.clue
                self.active[change.spot >> 6] &= ~bit(change.spot & 63)
                for side in range(8):
                    square[step_to(side, stride)].clues &= ~(128 >> side)
            else:
                is_mine: cython.int = square.state == MINED
                self.unknown_count += 1
                self.mines_left += is_mine
                for side in range(8):
                    neighbor = square + step_to(side, stride)
                    neighbor.unknown |= 128 >> side
                    neighbor.lack += is_mine
                sides: cython.uint = square.clues
                while sides:
                    clue = change.spot + self.shape.around[lowest_bit(sides)]
                    self.active[clue >> 6] |= bit(clue & 63)
                    sides &= sides - 1
            square.state = change.state_before
        self.settled_count = self.clash = 0

    def apply_singles(self) -> cython.bint:
        """Mark all that follows from clues taken one at a time. False if a clue cannot be met."""
        while self.settled_count and not self.clash:
            self.settled_count -= 1
            clue = self.settled[self.settled_count]
            square = self.squares[clue]
            self._mark_sides(clue, square.unknown, MINED if square.lack else SAFE)
        return not self.clash

    def apply_pairs(self) -> cython.bint:
        """Mark what follows from some two clues together, and stop. False if no two give more."""
        for word in range(self.word_count):
            while self.unpaired[word] & self.active[word]:
                index = lowest_bit(self.unpaired[word] & self.active[word])
                if self._compare(64 * word + index):
                    return True
                self.unpaired[word] &= ~bit(index)
        return False

    def mark_all(self, state: cython.int) -> cython.bint:
        """Mark every unknown square. False if there was none."""
        any_unknown: cython.bint = self.unknown_count > 0
        for spot in range(self.shape.size):
            if self.squares[spot].state == UNKNOWN:
                self.mark(spot, state)
        return any_unknown

    def check(self, clue: cython.int) -> cython.void:
        """Look at a clue that has just changed."""
        square = self.squares[clue]
        room = count_bits(square.unknown)
        if 0 < square.lack < room:
            self.unpaired[clue >> 6] |= bit(clue & 63)
        elif square.lack < 0 or square.lack > room:
            self.clash = clue
        elif room:
            self.settled[self.settled_count] = clue
            self.settled_count += 1
        else:
            self.active[clue >> 6] &= ~bit(clue & 63)

    def _mark_sides(self, clue: cython.int, sides: cython.uint, state: cython.int) -> cython.void:
        while sides:
            self.mark(clue + self.shape.around[lowest_bit(sides)], state)
            sides &= sides - 1

    def _compare(self, clue: cython.int) -> cython.bint:
        """Try a clue with each that shares a cell with it.

        If one lacks as many more mines than the other as it has cells of its own, those are all
        mines, and the other's own cells are all safe. Nothing else needs two clues.
        """
        square = self.squares[clue]
        cells = window(square.unknown) << 18
        # The clues beside its unknown neighbours, in a 5x5 square with `clue` at bit 18.
        others: uint64_t = 0
        for side in range(8):
            if square.unknown >> side & 1:
                neighbor = self.squares[clue + self.shape.around[side]]
                others |= window(neighbor.clues) << lowest_bit(window(1 << side))
        others &= ~bit(18)
        while others:
            place = lowest_bit(others)
            others &= others - 1
            other = self.squares[clue + ((place >> 3) - 2) * self.shape.stride + (place & 7) - 2]
            other_cells = window(other.unknown) << place
            fuller, emptier = cells & ~other_cells, other_cells & ~cells
            if other.lack - square.lack == count_bits(emptier):
                fuller, emptier = emptier, fuller
            elif square.lack - other.lack != count_bits(fuller):
                continue
            if fuller | emptier:
                self._mark_window(clue, fuller, MINED)
                self._mark_window(clue, emptier, SAFE)
                return True
        return False

    def _mark_window(self, clue: cython.int, cells: uint64_t, state: cython.int) -> cython.void:
        """Mark cells given in a 7x7 square around a clue."""
        while cells:
            place = lowest_bit(cells)
            self.mark(clue + ((place >> 3) - 3) * self.shape.stride + (place & 7) - 3, state)
            cells &= cells - 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def step_to(side: cython.int, stride: cython.int) -> cython.int:
    """`Shape.around[side]`, in a form that the compiler folds away when it unrolls a loop."""
    square = side if side < 4 else side + 1
    return (square // 3 - 1) * stride + square % 3 - 1
