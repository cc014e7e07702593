cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.picker cimport MovePicker
from sapper.bot.kernel.records cimport Memo
from sapper.rules.kernel.codes cimport Shape
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Simulator:
    cdef Memory memory
    cdef MovePicker picker
    cdef object reconsider
    cdef Shape shape
    cdef int mine_count
    cdef int first      # the number of the first cell
    cdef int clearance
    cdef unsigned char* truth
    cdef unsigned char* view
    cdef Memo* memos
    cdef int* opened
    cdef int* moves     # spots
    cdef int move_count
    cdef int guess_count
    cdef int safe_left
    cdef double chance  # the safeties of the guesses so far, multiplied; then that of an endgame
    cdef bint is_solved # whether that takes in the rest of the game

    cdef bint start(self, uint64_t seed) noexcept nogil
    cdef bint reveal(self, int spot) noexcept nogil
    cdef int play_proofs(self) except -1 nogil
    cdef int guess(self, uint64_t key) except -1 nogil
    cdef Memo* memo_for(self, uint64_t key) noexcept nogil
    cdef uint64_t digest(self, unsigned char* grid, uint64_t digest) noexcept nogil
    cdef int play(self, uint64_t seed, uint64_t* row) except -1 nogil
