cimport cython
from libc.stdint cimport uint64_t

from sapper.rules.kernel.codes cimport const_uchar
from sapper.solver.kernel.engine cimport Engine
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Tracker:
    cdef Memory memory
    cdef Engine engine
    cdef Knowledge knowledge
    cdef unsigned char* seen  # the view that is known
    cdef int mine_count       # of that view; -1 if none is known
    cdef uint64_t* safe       # a bitset of the covered spots that are proved safe
    cdef int noted            # the changes before this one are in `safe`
    cdef int* queue

    cdef bint _learn_differences(self, const_uchar* view) noexcept nogil
    cdef void _deduce(self) noexcept nogil
    cdef int _first_noted(self) noexcept nogil
    cdef int _first_counted(self) except -1 nogil
