cimport cython
from libc.stdint cimport uint64_t

from sapper.bot.kernel.picker cimport MovePicker
from sapper.bot.kernel.simulator cimport Simulator
from sapper.solver.kernel.budget cimport Budget


@cython.final
cdef class Playouts:
    cdef Simulator simulator
    cdef MovePicker picker
    cdef Budget budget
    cdef long long most_work

    cdef double _try(self, int spot, uint64_t seed) except -1 nogil
    cdef double _finish(self, uint64_t seed) except -1 nogil
    cdef int _redraw(self, int spot, uint64_t state) except -1 nogil
    cdef void _keep_floating_mines(self, unsigned char* old, uint64_t state) noexcept nogil
