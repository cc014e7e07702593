cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.picker cimport MovePicker
from sapper.bot.kernel.records cimport Choice, Memo
from sapper.bot.kernel.simulator cimport Simulator
from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Playouts:
    cdef Memory memory
    cdef Simulator simulator
    cdef MovePicker picker
    cdef Budget budget
    cdef Memo* memos
    cdef long long most_work

    cdef double _try(self, int spot, uint64_t seed) except -1 nogil
    cdef double _finish(self, uint64_t seed) except -1 nogil
    cdef int _choose(self, uint64_t key, Choice* choice) except -1 nogil
    cdef int _redraw(self, int spot, uint64_t state) except -1 nogil
    cdef void _keep_floating_mines(self, unsigned char* old, uint64_t state) noexcept nogil
