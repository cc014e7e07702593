# Kernels hold a board as a flat array of bytes with a border one cell wide, so that every cell
# has eight neighbours and no loop checks an edge. A *spot* is an index into such an array.

cdef enum:
    # The truth: how many mines touch each cell, plus this bit on a mine.
    MINE = 16
    # The view: a clue from 0 to 8, or one of these.
    HIDDEN = 9
    FLAG = 10
    BORDER = 11

cdef struct Shape:
    int rows
    int cols
    int stride     # cols + 2
    int size       # of the array, border included
    int around[8]  # the steps from a spot to its neighbours, in reading order

# Names for types that an annotation could not spell in a way that mypy accepts.
ctypedef const unsigned char const_uchar
ctypedef fused Letter:
    unsigned char
    unsigned int
