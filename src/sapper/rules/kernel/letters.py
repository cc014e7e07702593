"""Moves a matrix of letters into the kernel's grids and back, for `update_board`."""

from typing import Any

import cython
import numpy as np
from cython import uchar
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import BORDER, HIDDEN, Letter, const_uchar

SHOWN = tuple("B12345678")


def read_rows(rows: list[Any], codes: uchar[:, ::1]) -> None:
    """Copy lists of letters into `codes`, with 0 for whatever is not one ASCII character."""
    for row in range(codes.shape[0]):
        line: list[Any] = rows[row]
        for col in range(codes.shape[1]):
            letter = line[col]
            code: cython.uint = 0
            if isinstance(letter, str) and len(cython.cast(str, letter)) == 1:
                code = cython.cast(str, letter)[0]
            codes[row, col] = code if code < 128 else 0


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
    shown: tuple[str, ...] = SHOWN
    for row in range(len(rows)):
        line: list[Any] = rows[row]
        for col in range(len(line)):
            clue = view[row + 1, col + 1]
            if clue < HIDDEN:
                line[col] = shown[clue]
