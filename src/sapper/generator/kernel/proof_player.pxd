cimport cython

from sapper.rules.kernel.codes cimport Shape
from sapper.solver.kernel.engine cimport Engine
from sapper.solver.kernel.knowledge cimport Knowledge

cdef enum:
    # Kinds of reasoning, and the grades named after them.
    STUCK = 0
    EASY = 1
    MEDIUM = 2
    HARD = 3


@cython.final
cdef class ProofPlayer:
    cdef Engine engine
    cdef Knowledge knowledge
    cdef Shape* shape
    cdef object grid             # owns `truth`
    cdef unsigned char* truth
    cdef int mine_count
    cdef int start               # a spot
    cdef long long work          # allowed for each count
    cdef int cursor              # the changes before this one have been acted on
    cdef int safe_left           # safe cells yet to be uncovered
    cdef int hardest             # the hardest reasoning used so far
    cdef bint gave_up            # stuck on a count that was too hard, and not for want of a proof

    cdef int play(self, int limit) except -1 nogil
    cdef void begin(self) noexcept nogil
    cdef int advance(self, int limit) except -1 nogil
    cdef bint out_of_time(self) noexcept nogil
    cdef void _open_proved(self) noexcept nogil
    cdef int prove_by_counting(self) except -1 nogil
