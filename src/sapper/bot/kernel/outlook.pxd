cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.records cimport Prospect
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Outlook:
    cdef Memory memory
    cdef Counter counter
    cdef Knowledge knowledge
    cdef double* chances        # by spot for the frontier's cells, and at 0 for floating ones
    cdef int* steps             # from the middle of a 7x7 square to each bit of it
    cdef int living_safe_count
    cdef int best_safe_spot     # the most promising of those
    cdef double* least_risks    # the three lowest among living cells that are not proved
    cdef Prospect* prospects    # the two best such guesses
    cdef float* features

    cdef void read_chances(self) noexcept nogil
    cdef double chance(self, int spot) noexcept nogil
    cdef double promise(self, int spot) noexcept nogil
    cdef void survey(self, int first_change) noexcept nogil
    cdef double next_safety(self) noexcept nogil
    cdef void describe(self, double fifty_risk) noexcept nogil
    cdef void _survey_safe_cells(self, int first_change) noexcept nogil
    cdef void _survey_guesses(self) noexcept nogil
    cdef void _offer(self, double risk, double promise) noexcept nogil
    cdef double _all_are(self, int spot, uint64_t cells, bint mined) noexcept nogil
