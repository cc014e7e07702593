cimport cython

from sapper.solver.kernel.budget cimport Budget
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge


@cython.final
cdef class Engine:
    cdef Knowledge knowledge
    cdef Budget budget
    cdef Counter counter

    cdef int count(self, long long work) except -1 nogil
    cdef int simplify(self, long long work) except -1 nogil
