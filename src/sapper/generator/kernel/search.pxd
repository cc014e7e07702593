cimport cython
from libc.stdint cimport uint64_t

from sapper.generator.kernel.proof_player cimport ProofPlayer
from sapper.solver.kernel.knowledge cimport Knowledge


@cython.final
cdef class Search:
    cdef ProofPlayer player
    cdef Knowledge knowledge
    cdef unsigned char* truth
    cdef int wanted
    cdef int limit       # the hardest reasoning that a board may need
    cdef uint64_t state
    cdef int[::1] pool   # every unknown spot, and some that have become known since
    cdef int pool_size

    cdef int _result(self, int grade) noexcept nogil
    cdef bint _will_do(self, int grade) noexcept nogil
    cdef int _deal(self) except -1 nogil
    cdef int _mend(self) except -1 nogil
    cdef bint _nudge(self) noexcept nogil
    cdef void _shake(self) noexcept nogil
    cdef int _stir(self) except -1 nogil
    cdef int _edge_cell(self) noexcept nogil
    cdef void _fill_pool(self) noexcept nogil
    cdef int _unknown_cell(self) noexcept nogil
    cdef int _any_cell(self) noexcept nogil
    cdef bint _can_swap(self, int first, int second) noexcept nogil
    cdef bint _is_free(self, int spot) noexcept nogil
    cdef void _swap(self, int first, int second) noexcept nogil
    cdef bint _is_mine(self, int spot) noexcept nogil
    cdef int _some_bit(self, uint64_t bits) noexcept nogil
    cdef int _below(self, int bound) noexcept nogil
