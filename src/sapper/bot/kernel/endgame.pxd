cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.listing cimport Listing
from sapper.bot.kernel.records cimport Entry
from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Endgame:
    cdef Memory memory
    cdef Listing listing
    cdef Budget budget
    cdef uint64_t* stack     # the sets of layouts on the way to the present node
    cdef Entry* cache
    cdef unsigned int stamp  # marks the entries of this listing
    cdef bint gave_up
    cdef int best_cell       # of the last node that was finished

    cdef void begin(self) noexcept nogil
    cdef int solve(self, int only_cell) except -1 nogil
    cdef int _after_safe_cells(
        self, uint64_t* layouts, int count, uint64_t unopened, int bar, uint64_t* free
    ) except -1 nogil
    cdef int _open(
        self, uint64_t* layouts, int count, int cell, uint64_t unopened, int bar, uint64_t* free
    ) except -1 nogil
    cdef int _at_guess(
        self, uint64_t* layouts, int count, uint64_t undecided, int bar, uint64_t* free
    ) except -1 nogil
    cdef int _by_regions(
        self, uint64_t* layouts, int count, uint64_t undecided, int bar, uint64_t* free
    ) except -1 nogil
    cdef int _best_guess(
        self, uint64_t* layouts, int count, uint64_t undecided, int bar, uint64_t* free
    ) except -1 nogil
