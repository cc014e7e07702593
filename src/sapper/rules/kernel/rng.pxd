from libc.stdint cimport uint32_t, uint64_t

cdef uint64_t mix(uint64_t bits) noexcept nogil
cdef uint64_t next_bits(uint64_t* state) noexcept nogil
cdef uint32_t next_below(uint64_t* state, uint32_t bound) noexcept nogil
cdef double next_fraction(uint64_t* state) noexcept nogil
cpdef uint64_t child_seed(uint64_t seed, uint64_t index) noexcept nogil
