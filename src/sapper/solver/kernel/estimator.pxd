cimport cython

from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.knowledge cimport Knowledge
from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Estimator:
    cdef Memory memory
    cdef Knowledge knowledge
    cdef double* odds      # by spot: the product of what its clues say
    cdef double* messages  # eight to a spot: what a clue says of each side
    cdef double prior      # the odds of a cell that no clue sees

    cdef int estimate(self, Budget budget) except -1 nogil
    cdef double chance(self, int spot) noexcept nogil
    cdef void _update_clue(self, int clue) noexcept nogil
    cdef double _fit_prior(self) noexcept nogil
