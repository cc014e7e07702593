cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.records cimport Prospect
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory

cdef enum:
    # A *place* is a bit of a 7x7 square of cells, which has ROW bits to a row.
    ROW = 8
    REACH = 3
    MIDDLE = REACH * ROW + REACH
    WINDOW_MIDDLE = ROW + 1  # of the 3x3 square that `window` gives


@cython.final
cdef class NextMoves:
    cdef Memory memory
    cdef Counter counter
    cdef Knowledge knowledge
    cdef double* chances        # by spot for the frontier's cells, and at 0 for floating ones
    cdef int* steps             # from the middle to each place
    cdef int living_safe_count
    cdef Prospect* safe_cells   # the two most promising of those
    cdef double stall_chance    # that none of them proves another
    cdef double* least_risks    # the three lowest among living cells that are not proved
    cdef Prospect* guesses      # the two best of those on the frontier

    cdef void read_chances(self) noexcept nogil
    cdef double chance(self, int spot) noexcept nogil
    cdef bint is_dead(self, int spot) noexcept nogil
    cdef Prospect prospect(self, int spot, double risk) noexcept nogil
    cdef void survey(self, int first_change) noexcept nogil
    cdef double next_safety(self) noexcept nogil
    cdef double all_are(self, int spot, uint64_t cells, bint mined) noexcept nogil
    cdef void _survey_safe_cells(self, int first_change) noexcept nogil
    cdef void _survey_guesses(self) noexcept nogil
    cdef void _offer_risk(self, double risk) noexcept nogil
    cdef uint64_t _seen_by(self, int spot, int place) noexcept nogil
    cdef uint64_t _clues_beside(self, int spot, uint64_t cells) noexcept nogil
