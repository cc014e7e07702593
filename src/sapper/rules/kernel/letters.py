"""Moves a matrix of letters into the kernel's grids and back, for `update_board`."""

from typing import Any

import cython
import numpy as np
from cython import uchar
from cython.cimports.cpython.list import PyList_GetItem
from cython.cimports.cpython.object import PyObject
from cython.cimports.libc.string import memset
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import BORDER, HIDDEN, Letter, const_uchar

SHOWN = tuple("B12345678")


def read_rows(rows: list[Any], codes: uchar[:, ::1]) -> None:
    """Copy lists of letters into `codes`, with 0 for whatever is not one ASCII character."""
    # Under the stable ABI each look inside a string is a call, so letters are known by address.
    seen = cython.declare(cython.pointer[PyObject][256])
    known = cython.declare(uchar[256])
    memset(seen, 0, cython.sizeof(seen))
    for row in range(codes.shape[0]):
        line: list[Any] = rows[row]
        for col in range(codes.shape[1]):
            letter = PyList_GetItem(line, col)
            slot = cython.cast(cython.size_t, letter) // 16 % 256
            if seen[slot] != letter:
                seen[slot], known[slot] = letter, _code_of(cython.cast(object, letter))
            codes[row, col] = known[slot]


@cython.cfunc
def _code_of(letter: object) -> uchar:
    code: cython.uint = 0
    if isinstance(letter, str) and len(cython.cast(str, letter)) == 1:
        code = cython.cast(str, letter)[0]
    return code if code < 128 else 0


def to_grids(codes: Letter[:, :]) -> tuple[Any, Any, int]:
    """The truth, the view, and the number of the first cell with an unknown letter (or -1)."""
    shape = board.shape_of(codes.shape[0], codes.shape[1])
    truth = np.zeros((shape.rows + 2, shape.cols + 2), np.uint8)
    view = np.full_like(truth, BORDER)
    counts: uchar[::1] = truth.ravel()
    shown: uchar[::1] = view.ravel()
    for row in range(shape.rows):
        for col in range(shape.cols):
            code: cython.uint = codes[row, col]
            spot = (row + 1) * shape.stride + col + 1
            if code == ord("E"):
                shown[spot] = HIDDEN
            elif code == ord("M") or code == ord("X"):
                board.add_mine(cython.address(shape), cython.address(counts[0]), spot)
            elif code != ord("B") and not ord("1") <= code <= ord("8"):
                return truth, view, row * shape.cols + col
    return truth, view, -1


def write_array(view: const_uchar[:, ::1], codes: Letter[:, :]) -> None:
    """Write the cells that a flood uncovered in `view`."""
    for row in range(codes.shape[0]):
        for col in range(codes.shape[1]):
            clue = view[row + 1, col + 1]
            if clue < HIDDEN:
                codes[row, col] = ord("0") + clue if clue else ord("B")


def write_rows(view: const_uchar[:, ::1], rows: list[Any]) -> None:
    """The same in lists, where a run of blanks is quickest as one slice."""
    run: list[str] = []
    for row in range(len(rows)):
        line: list[Any] = rows[row]
        blanks: cython.Py_ssize_t = 0
        for col in range(view.shape[1] - 1):  # the border ends the last run
            clue = view[row + 1, col + 1]
            if clue == 0:
                blanks += 1
                continue
            if blanks:
                run = run if len(run) == blanks else ["B"] * blanks
                line[col - blanks : col] = run
                blanks = 0
            if clue < HIDDEN:
                line[col] = SHOWN[clue]
