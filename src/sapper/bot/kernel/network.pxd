cimport cython


@cython.final
cdef class Network:
    cdef float[::1] weights
    cdef int feature_count

    cdef double win_chance(self, float* features) noexcept nogil
