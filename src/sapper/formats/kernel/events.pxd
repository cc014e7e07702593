from libc.stdint cimport int64_t

# As in `mouse.Mouse`. RMV and EVF number the first seven alike.
cdef enum:
    MOVE = 1
    LEFT_DOWN
    LEFT_UP
    RIGHT_DOWN
    RIGHT_UP
    MIDDLE_DOWN
    MIDDLE_UP
    SHIFT_LEFT_DOWN
    TOGGLE_MARKS

# An array of events has one row for each, with these columns.
cdef enum:
    KIND
    TIME  # in milliseconds
    X     # in pixels
    Y

ctypedef const int64_t const_int64
