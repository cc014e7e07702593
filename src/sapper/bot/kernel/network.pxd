cimport cython

from sapper.solver.kernel.memory cimport Memory


@cython.final
cdef class Network:
    cdef Memory memory
    cdef float* weights
    cdef int feature_count

    cdef double win_chance(self, float* features) noexcept nogil
