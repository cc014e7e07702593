cimport cython

from sapper.bot.kernel.network cimport Network
from sapper.bot.kernel.outlook cimport Outlook
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.wide cimport Wide


@cython.final
cdef class Scorer:
    cdef Counter counter
    cdef Knowledge knowledge
    cdef Outlook outlook
    cdef Network network
    cdef bint learned        # whether positions are valued by the network
    cdef int first_change    # the first that is only supposed
    cdef double fifty_risk   # that remains after the guess being scored
    cdef int numbers         # that the last spot scored was found to show

    cdef double expect(
        self, int spot, Wide total, double safety, double bar, double hope, int depth
    ) except -1 nogil
    cdef double value(self, int depth) except -1 nogil
