cdef class Memory:
    cdef void** blocks
    cdef size_t* sizes
    cdef int count

    cdef void* take(self, size_t size) except NULL nogil
    cdef void* grow(self, void* block, size_t size) except NULL nogil
    cdef size_t size(self) noexcept nogil
