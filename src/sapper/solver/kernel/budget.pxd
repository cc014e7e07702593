cdef class Budget:
    cdef long long spent
    cdef long long limit
    cdef long long next_look
    cdef double deadline
    cdef bint timed_out

    cdef void stop_at(self, double deadline) noexcept nogil
    cdef void allow(self, long long work) noexcept nogil
    cdef int spend(self, long long work) except -1 nogil
