cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.picker cimport MovePicker
from sapper.rules.kernel.codes cimport Shape
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Simulator:
    cdef Memory memory
    cdef MovePicker picker
    cdef Shape shape
    cdef int mine_count
    cdef int first      # the number of the first cell
    cdef int clearance
    cdef unsigned char* truth
    cdef unsigned char* view
    cdef int* opened
    cdef int* moves     # spots
    cdef int move_count
    cdef int guess_count
    cdef int safe_left

    cdef bint start(self, uint64_t seed) noexcept nogil
    cdef bint reveal(self, int spot) noexcept nogil
    cdef int play_proofs(self) except -1 nogil
    cdef int play(self, uint64_t seed) except -1 nogil
