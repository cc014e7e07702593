cimport cython

from sapper.rules.kernel.codes cimport Shape


@cython.final
cdef class Greedy:
    cdef Shape shape
    cdef bint human
    cdef unsigned char[::1] memory
    cdef unsigned char* truth
    cdef unsigned char* view
    cdef unsigned char* openings  # a second view, in which a flood lists one whole opening
    cdef int* queue
    cdef unsigned char* is_lone
    cdef signed char* premiums
    # Leaf `leaves + spot` is the premium plus 1 of a cell that may be chorded, and otherwise 0.
    # Node n is the greater of nodes 2n and 2n + 1.
    cdef unsigned char* tree
    cdef int leaves
    cdef int* clicks  # the kind and the spot of each
    cdef int click_count

    cdef void solve(self) noexcept nogil
    cdef void _find_premiums(self) noexcept nogil
    cdef void _chord(self, int spot) noexcept nogil
    cdef void _reveal(self, int spot) noexcept nogil
    cdef void _uncover(self, int spot) noexcept nogil
    cdef int _list_opening(self, int zero) noexcept nogil
    cdef void _add_around(self, int spot, int change) noexcept nogil
    cdef void _add(self, int spot, int change) noexcept nogil
    cdef int _best(self) noexcept nogil
    cdef bint _is_safe_cell(self, int spot) noexcept nogil
    cdef void _count(self, int kind, int spot) noexcept nogil
