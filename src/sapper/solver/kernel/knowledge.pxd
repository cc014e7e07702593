cimport cython
from libc.stdint cimport uint64_t

from sapper.rules.kernel.codes cimport Shape, const_uchar
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Change, Square


@cython.final
cdef class Knowledge:
    cdef Memory memory
    cdef Shape shape
    cdef Square* squares
    cdef int mines_left      # among the unknown squares
    cdef double density      # if not 0, each square's prior chance, and `mines_left` means nothing
    cdef int unknown_count
    cdef int clash           # the spot of a clue that cannot be met, or 0
    cdef Change* changes     # everything learnt, in order
    cdef int change_count
    cdef int* settled        # clues that decide all their unknown neighbours, yet to be applied
    cdef int settled_count
    cdef int word_count      # of each bitset below
    cdef uint64_t* active    # the clues with unknown neighbours
    cdef uint64_t* unpaired  # the clues that changed since they were compared with others

    cdef void reset(self, int mine_count) noexcept nogil
    cdef void load(self, const_uchar* view, int mine_count) noexcept nogil
    cdef void mark(self, int spot, int state) noexcept nogil
    cdef void uncover(self, int spot, int clue) noexcept nogil
    cdef void rewind(self, int change_count) noexcept nogil
    cdef bint apply_singles(self) noexcept nogil
    cdef bint apply_pairs(self) noexcept nogil
    cdef bint mark_all(self, int state) noexcept nogil
    cdef void check(self, int clue) noexcept nogil
    cdef void _mark_sides(self, int clue, unsigned int sides, int state) noexcept nogil
    cdef bint _compare(self, int clue) noexcept nogil
    cdef void _mark_window(self, int clue, uint64_t cells, int state) noexcept nogil
