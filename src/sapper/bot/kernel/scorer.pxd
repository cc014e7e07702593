cimport cython

from sapper.bot.kernel.features cimport Features
from sapper.bot.kernel.network cimport Network
from sapper.bot.kernel.next_moves cimport NextMoves
from sapper.bot.kernel.records cimport Cutoff
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.wide cimport Wide


@cython.final
cdef class Scorer:
    cdef Counter counter
    cdef Knowledge knowledge
    cdef NextMoves next_moves
    cdef Features features
    cdef Network network
    cdef bint learned      # whether positions are valued by the network
    cdef int guess         # the spot being scored
    cdef int first_change  # the first that is only supposed
    cdef int numbers       # that the last spot scored was found to show

    cdef void suppose(self, int guess) noexcept nogil
    cdef double expect(
        self, int spot, Wide total, double safety, Cutoff cutoff, int depth
    ) except -1 nogil
    cdef void survey(self) noexcept nogil
    cdef double _value(self, int depth) except -1 nogil
