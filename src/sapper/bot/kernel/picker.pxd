cimport cython

from sapper.bot.kernel.endgame cimport Endgame
from sapper.bot.kernel.guesser cimport Guesser
from sapper.bot.kernel.listing cimport Listing
from sapper.bot.kernel.records cimport Choice, Style
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.engine cimport Engine
from sapper.solver.kernel.estimator cimport Estimator
from sapper.solver.kernel.knowledge cimport Knowledge


@cython.final
cdef class MovePicker:
    cdef Style style
    cdef Style late_style
    cdef object best_of_rivals
    cdef Engine engine
    cdef Knowledge knowledge
    cdef Counter counter
    cdef Listing listing
    cdef Endgame endgame
    cdef Guesser guesser
    cdef Estimator estimator
    cdef bint has_network
    cdef int next_change  # the safe squares before this one have been chosen
    cdef int outcome      # of the last count
    cdef Choice choice

    cdef void begin(self, int mine_count) noexcept nogil
    cdef int prove(self) except -1 nogil
    cdef int guess(self) except -1 nogil
    cdef bint _take_safe_square(self) noexcept nogil
    cdef int _guess_by_counts(self) except -1 nogil
    cdef int _play_out_rivals(self) except -1
    cdef int _solve_listed(self, int reason) except -1 nogil
    cdef int _take_estimate(self) except -1 nogil
