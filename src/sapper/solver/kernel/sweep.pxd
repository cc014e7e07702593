cimport cython
from libc.stdint cimport uint64_t

from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.frontier cimport Frontier
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Component, Edge, Group, Node, Slot, WaysTable, Ways
from sapper.solver.kernel.wide cimport Wide

cdef double choose(int cells, int mines) noexcept nogil


@cython.final
cdef class Sweep:
    cdef Memory memory
    cdef Frontier frontier
    cdef Budget budget
    cdef Node* nodes
    cdef int node_count
    cdef Edge* edges
    cdef int edge_count
    cdef int capacity        # of both nodes and edges
    cdef Slot* slots         # a hash table of the layer being built
    cdef int slot_count
    cdef unsigned int stamp  # marks the slots of this layer
    cdef Ways* ways
    cdef int ways_count

    cdef void clear(self) noexcept nogil
    cdef int connect(self, Component* component) except -1 nogil
    cdef void find_options(self, Component* component) noexcept nogil
    cdef int count_forward(self, Component* component) except -1 nogil
    cdef void count_backward(self, Component* component, Wide total) noexcept nogil
    cdef int allot(self, long long count) except -2 nogil
    cdef int _make_room(self, int count) except -1 nogil
    cdef void _add_layer(self, Group* group, int first_source, int most) noexcept nogil
