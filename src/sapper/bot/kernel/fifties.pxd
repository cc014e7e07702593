cimport cython

from sapper.bot.kernel.records cimport FiftyPattern
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.wide cimport Wide


@cython.final
cdef class Fifties:
    cdef Memory memory
    cdef Counter counter
    cdef Knowledge knowledge
    cdef FiftyPattern* patterns
    cdef double* chances  # by spot, in the real position
    cdef double risk      # of losing to any of the patterns
    cdef double* relief   # by spot: how much of that is gone once the spot proves safe
    cdef int* forced      # cells that are as well guessed now as later
    cdef int forced_count
    cdef signed char* colors  # by spot: 1 or -1 along the chain being followed

    cdef bint find_chain(self) noexcept nogil
    cdef bint is_unavoidable(self, int spot) noexcept nogil
    cdef int weigh_patterns(self) except -1 nogil
    cdef bint _follow_chain(self, int spot) noexcept nogil
    cdef bint _is_balanced(self) noexcept nogil
    cdef double _estimate(self, FiftyPattern* pattern, int spot) noexcept nogil
    cdef int _weigh(
        self, FiftyPattern* pattern, int spot, double estimate, Wide total
    ) except -1 nogil
    cdef void _assume(self, FiftyPattern* pattern, int spot) noexcept nogil
    cdef bint _touches_a_clue(self, int first_change) noexcept nogil
    cdef void _relieve_decided_cells(
        self, double odds, int first_change, int first_deduced
    ) noexcept nogil
    cdef void _relieve_frontier(self, double odds) noexcept nogil
    cdef void _relieve(self, int cell, double odds, double safety) noexcept nogil
    cdef void _list_pseudo_cells(
        self, FiftyPattern* pattern, int spot, double influence
    ) noexcept nogil
