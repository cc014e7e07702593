from libc.stdint cimport uint64_t

from sapper.rules.kernel.codes cimport Shape

cdef Shape shape_of(int rows, int cols) noexcept nogil
cdef int spot_of(Shape* shape, int index) noexcept nogil
cdef int index_of(Shape* shape, int spot) noexcept nogil
cdef void cover(Shape* shape, unsigned char* view) noexcept nogil
cdef void add_mine(Shape* shape, unsigned char* truth, int spot) noexcept nogil
cdef void remove_mine(Shape* shape, unsigned char* truth, int spot) noexcept nogil
cdef bint deal(
    Shape* shape, unsigned char* truth, int mine_count, int first, int clearance, uint64_t* state
) noexcept nogil
cdef int flood(
    Shape* shape, unsigned char* truth, unsigned char* view, int start, int* opened
) noexcept nogil
