from libc.stdint cimport uint64_t

from sapper.solver.kernel.counter cimport Counter

cdef int draw(Counter counter, uint64_t* state, unsigned char* truth) except -1 nogil
