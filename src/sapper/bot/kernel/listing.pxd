cimport cython
from libc.stdint cimport uint64_t

from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Component


@cython.final
cdef class Listing:
    cdef Memory memory
    cdef Counter counter
    cdef uint64_t* layouts
    cdef int count
    cdef int capacity
    cdef int cell_count
    cdef int* spots          # of each cell
    cdef uint64_t* around    # each cell's neighbours
    cdef uint64_t* linked    # the cells that each touches, or shares a neighbour with
    cdef int end_component
    cdef int floating_count  # the last cells, before any safe ones

    cdef bint list_board(self, int limit) noexcept nogil
    cdef bint list_region(self, int index, int limit) noexcept nogil
    cdef bint add_safe_cells(self) noexcept nogil
    cdef int cell_of(self, int spot) noexcept nogil
    cdef void _add_cells(self, Component* component) noexcept nogil
    cdef void _connect_cells(self) noexcept nogil
    cdef void _fill_component(self, int index, int cell, uint64_t layout, int mines) noexcept nogil
    cdef void _fill_group(
        self, int index, int node, int used, int cell, uint64_t layout, int mines
    ) noexcept nogil
