cimport cython

from sapper.bot.kernel.fifties cimport Fifties
from sapper.bot.kernel.next_moves cimport NextMoves
from sapper.bot.kernel.records cimport Candidate, Choice, Cutoff, Style
from sapper.bot.kernel.scorer cimport Scorer
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.wide cimport Wide


@cython.final
cdef class Guesser:
    cdef Memory memory
    cdef Style style
    cdef Counter counter
    cdef Knowledge knowledge
    cdef NextMoves next_moves
    cdef Fifties fifties
    cdef Scorer scorer
    cdef Candidate* candidates  # by falling merit; once they are scored, by falling score
    cdef int candidate_count
    cdef int rival_count        # the first candidates, whose scores are close
    cdef Wide total             # of the real position

    cdef int choose(self, Choice* choice) except -1 nogil
    cdef int nominate(self) except -1 nogil
    cdef void nominate_all(self) noexcept nogil
    cdef double score(self, int spot, double safety, Cutoff cutoff, int depth) except -1 nogil
    cdef int _nominate_fifty_fifty(self) except -1 nogil
    cdef bint _is_remote(self, int spot) noexcept nogil
    cdef void _nominate(self, int spot) noexcept nogil
    cdef double _relief_factor(self, int spot, double safety) noexcept nogil
    cdef int _score_candidates(self) except -1 nogil
    cdef int _look_deeper(self) except -1 nogil
    cdef void _sort_by_score(self, int count) noexcept nogil
