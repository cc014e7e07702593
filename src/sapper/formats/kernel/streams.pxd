cimport cython
from libc.stdint cimport int64_t


@cython.final
cdef class Stream:
    cdef bytes owner
    cdef const unsigned char* data
    cdef readonly Py_ssize_t at
    cdef Py_ssize_t end
    cdef int64_t[:, ::1] events
    cdef Py_ssize_t count
    cdef int64_t time, x, y
    cdef int held  # bit n is set if the press that is numbered n has had no release yet

    cdef bint _rmv_event(self, int version) except -1
    cdef bint _old_evf_event(self) except -1
    cdef bint _new_evf_event(self) except -1
    cdef int _add_evf(self, int code) except -1
    cdef bint _rawvf_event(self) except -1
    cdef int _rawvf_kind(self) noexcept
    cdef bint _seconds(self) noexcept
    cdef bint _integer(self, int64_t* value) noexcept
    cdef bint _spaces(self) noexcept
    cdef bint _skip(self, unsigned char letter) noexcept
    cdef int _peek(self) noexcept
    cdef bint _begin(self, Py_ssize_t size) noexcept
    cdef int64_t _unsigned(self, int size) noexcept
    cdef int64_t _signed(self, int size) noexcept
    cdef int _add(self, int kind) except -1
