cimport cython
from libc.stdint cimport uint64_t

from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Component, Group, Visit


@cython.final
cdef class Frontier:
    cdef Memory memory
    cdef Knowledge knowledge
    cdef Group* groups
    cdef int group_count
    cdef Component* components
    cdef int component_count
    cdef int cell_count
    cdef int* group_of       # by spot, for the frontier's cells
    cdef Visit* visits       # by spot
    cdef unsigned int stamp  # marks the visits of this build
    cdef int* front          # the clues that some groups have touched, and others will
    cdef int front_count
    cdef uint64_t free_bits  # of the key

    cdef void build(self) noexcept nogil
    cdef void _add_component(self, int clue) noexcept nogil
    cdef int _next_clue(self, bint too_wide) noexcept nogil
    cdef void _add_groups(self, int clue) noexcept nogil
    cdef void _link(self, Group* group) noexcept nogil
    cdef void _open_clue(self, int clue) noexcept nogil
