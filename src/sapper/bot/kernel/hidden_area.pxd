cimport cython

from sapper.bot.kernel.description cimport Description
from sapper.bot.kernel.next_moves cimport NextMoves
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Component


@cython.final
cdef class HiddenArea:
    cdef Memory memory
    cdef NextMoves next_moves
    cdef Counter counter
    cdef Knowledge knowledge
    cdef Description* description

    cdef void describe(self) noexcept nogil
    cdef int outlets(self, int spot) noexcept nogil
    cdef void _add_component(self, Component* component) noexcept nogil
    cdef int _add_frontier_cell(self, int spot, double chance) noexcept nogil
    cdef void _add_pair(self, int first, int second) noexcept nogil
    cdef void _count_other_cells(self) noexcept nogil
    cdef void _count_clues(self) noexcept nogil
    cdef void _describe_rim(self) noexcept nogil
    cdef bint _touches_safe_cell(self, int spot) noexcept nogil
    cdef bint _is_on_rim(self, int spot) noexcept nogil
