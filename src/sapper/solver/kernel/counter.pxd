cimport cython

from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.frontier cimport Frontier
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory
from sapper.solver.kernel.records cimport Group, WaysTable
from sapper.solver.kernel.sweep cimport Sweep
from sapper.solver.kernel.wide cimport Wide


@cython.final
cdef class Counter:
    cdef Memory memory
    cdef Knowledge knowledge
    cdef Budget budget
    cdef Frontier frontier
    cdef Sweep sweep
    cdef Wide* factorials
    cdef WaysTable* parts        # the components' tables, then their products; the last is the whole
    cdef int part_count
    cdef Wide total          # the layouts that fit
    cdef int clash           # after CLASH, the spot of a clue at or near the fault
    cdef int floating_count  # the unknown cells that touch no clue
    cdef double floating_chance
    cdef bint floating_can_be_safe
    cdef bint floating_can_be_mined

    cdef int count(self) except -1 nogil
    cdef void find_chances(self) noexcept nogil
    cdef double chance(self, int spot) noexcept nogil
    cdef bint apply_proofs(self) noexcept nogil
    cdef int apply_local_proofs(self, long long work) except -1 nogil
    cdef void _weigh_by_density(self, WaysTable whole) noexcept nogil
    cdef void _find_floating_chance(self, WaysTable whole) noexcept nogil
    cdef int _multiply_parts(self) except -1 nogil
    cdef void _share_out(self, WaysTable whole, WaysTable part, WaysTable other) noexcept nogil
    cdef bint _apply_group(self, Group* group) noexcept nogil
