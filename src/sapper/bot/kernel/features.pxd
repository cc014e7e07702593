cimport cython

from sapper.bot.kernel.description cimport Description, NextCell, Place
from sapper.bot.kernel.fifties cimport Fifties
from sapper.bot.kernel.next_moves cimport NextMoves
from sapper.bot.kernel.records cimport Prospect
from sapper.bot.kernel.hidden_area cimport HiddenArea
from sapper.solver.kernel.counter cimport Counter
from sapper.solver.kernel.knowledge cimport Knowledge


@cython.final
cdef class Features:
    cdef NextMoves next_moves
    cdef Fifties fifties
    cdef HiddenArea hidden_area
    cdef Counter counter
    cdef Knowledge knowledge
    cdef Description* description

    cdef float* describe(self, int guess, int first_change) noexcept nogil
    cdef void _describe_moves(self) noexcept nogil
    cdef void _describe_cell(self, NextCell* cell, Prospect prospect) noexcept nogil
    cdef void _describe_guess(self, int spot, int first_change) noexcept nogil
    cdef void _describe_totals(self) noexcept nogil
    cdef Place _place(self, int spot) noexcept nogil
