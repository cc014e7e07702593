"""Reads the events of RMV, EVF and RAWVF, which differ in length or depend on those before.

A reader goes on for as long as it finds whole events that it knows. Its caller looks at what
stopped it, and words any error.
"""

from typing import Any

import cython
import numpy as np
from cython.cimports.libc.stdint import int64_t
from cython.cimports.sapper.formats.kernel.events import (
    KIND,
    LEFT_DOWN,
    MIDDLE_DOWN,
    MIDDLE_UP,
    MOVE,
    RIGHT_DOWN,
    RIGHT_UP,
    TIME,
    TOGGLE_MARKS,
    X,
    Y,
)

# RAWVF's name of each kind of event, from MOVE on.
NAMES = cython.declare(cython.p_char, b"mvlclrrcrrmcmrscmt")
LOWER_CASE = cython.declare(cython.int, 32)
MOST_DIGITS = cython.declare(cython.int, 9)


class Stream:
    """The bytes from `at` to `end`, and the events that have been read from them."""

    def __init__(self, data: bytes, at: int, end: int) -> None:
        self.owner = data
        self.data = data
        self.at, self.end = at, min(end, len(data))
        self.events = np.empty((min(len(data) // 6, 2**16) + 16, 4), np.int64)
        self.count = self.time = self.x = self.y = self.held = 0

    def found(self) -> Any:
        return np.asarray(self.events[: self.count])

    def read_rmv(self, version: cython.int) -> None:
        while self._rmv_event(version):
            pass

    def read_evf(self, version: cython.int) -> None:
        while self._old_evf_event() if version < 4 else self._new_evf_event():
            pass

    def read_rawvf(self) -> bytes:
        """Read up to a line that is no mouse event, and return that; at the end, nothing."""
        while self.at < self.end:
            while self._spaces() or self._skip(ord("\n")):
                pass
            start = self.at
            is_event = self._rawvf_event()
            while self.at < self.end and self.data[self.at] != ord("\n"):
                self.at += 1
            if not is_event:
                return self.owner[start : self.at]
        return b""

    def _rmv_event(self, version: cython.int) -> cython.bint:
        code = self._peek()
        if MOVE <= code <= MIDDLE_UP and self._begin(8):
            self.time = self._unsigned(3)
            self.at += 1  # which buttons are down
            if version == 1:  # it measures from the corner of the window
                self.x = self._unsigned(2) - 12
                self.y = self._unsigned(2) - 56
            else:
                self.x = self._signed(2)
                self.y = self._signed(2)
            self._add(code)
        elif code == 28 and version == 2 and self._begin(2):  # a short move, in two signed nibbles
            self.time += self._unsigned(1)
            step = self._unsigned(1)
            self.x += (step >> 4 ^ 8) - 8
            self.y += (step & 15 ^ 8) - 8
            self._add(MOVE)
        elif (9 <= code <= 14 or 18 <= code <= 27) and self._begin(2):  # a cell's look
            self.at += 2
        elif code == 0 and self._begin(4):  # a timestamp
            self.at += 4
        else:
            return False
        return True

    def _old_evf_event(self) -> cython.bint:
        code = self._peek()
        if not (MOVE <= code <= 12 and self._begin(7)):
            return False
        self.time = self._unsigned(3)
        self.x = self._unsigned(2)
        self.y = self._unsigned(2)
        self._add_evf(code)
        return True

    def _new_evf_event(self) -> cython.bint:
        code = self._peek()
        if MOVE <= code <= 12 and self._begin(5):
            self.time += self._unsigned(1)
            self.x += self._signed(2)
            self.y += self._signed(2)
            self._add_evf(code)
            return True
        if code == 255 and self._begin(2):  # a pause
            self.time += self._unsigned(2)
            return True
        size: cython.Py_ssize_t = 0
        if code in (81, 82, 83, 99):  # the game's state
            size = 1
        elif 100 <= code <= 121:  # a cell's look
            size = 3
        elif code == 200:  # a number, for a metric
            size = 11
        elif code == 201:  # text, for a metric
            size = 4
            while self.at + size < self.end and self.data[self.at + size]:
                size += 1
        if not (size and self._begin(size)):
            return False
        self.time += self.data[self.at]
        self.at += size
        return True

    def _add_evf(self, code: cython.int) -> cython.int:
        """Spell out the codes whose meaning depends on which buttons are held."""
        if code == 8:  # a flag from before the start
            held = self.held
            self._add(RIGHT_DOWN)
            self._add(RIGHT_UP)
            self.held = held
        elif code == 9:  # whichever of left and right is still up goes down
            if not self.held >> LEFT_DOWN & 1:
                self._add(LEFT_DOWN)
            if not self.held >> RIGHT_DOWN & 1:
                self._add(RIGHT_DOWN)
        elif code >= 10:  # left, right or middle changes; a release is numbered after its press
            press: cython.int = LEFT_DOWN + 2 * (code - 10)
            self._add(press + (self.held >> press & 1))
        else:
            self._add(code)
        return 0

    def _rawvf_event(self) -> cython.bint:
        """Such as `0.140 lr 3 1 (36 6)`. The column and row may be missing, and are not used."""
        if not (self._seconds() and self._spaces()):
            return False
        kind = self._rawvf_kind()
        x, y = cython.address(self.x), cython.address(self.y)
        if not (kind and self._spaces()):
            return False
        if self._integer(x) and not (self._spaces() and self._integer(y)):
            return False
        self._spaces()
        if not self._skip(ord("(")):
            return False
        self._spaces()
        if not (self._integer(x) and self._spaces() and self._integer(y)):
            return False
        self._spaces()
        if not self._skip(ord(")")):
            return False
        self._add(kind)
        return True

    def _rawvf_kind(self) -> cython.int:
        """The kind of event that two letters name, or 0."""
        if self.end - self.at >= 2:
            first, second = self.data[self.at] | LOWER_CASE, self.data[self.at + 1] | LOWER_CASE
            for index in range(TOGGLE_MARKS):
                if first == NAMES[2 * index] and second == NAMES[2 * index + 1]:
                    self.at += 2
                    return MOVE + index
        return 0

    def _seconds(self) -> cython.bint:
        """Read a decimal number into `time`, rounded to milliseconds."""
        sign: int64_t = -1 if self._skip(ord("-")) else 1
        whole: int64_t = 0
        if self._peek() == ord("-") or not self._integer(cython.address(whole)):
            return False
        tenths_of_ms: int64_t = whole * 10_000
        worth: int64_t = 1000
        if self._skip(ord(".")) or self._skip(ord(",")):
            while ord("0") <= self._peek() <= ord("9"):
                tenths_of_ms += worth * (self._unsigned(1) - ord("0"))
                worth //= 10
        self.time = sign * ((tenths_of_ms + 5) // 10)
        return True

    def _integer(self, value: cython.pointer[int64_t]) -> cython.bint:
        sign: int64_t = -1 if self._skip(ord("-")) else 1
        start = self.at
        value[0] = 0
        while ord("0") <= self._peek() <= ord("9") and self.at - start < MOST_DIGITS:
            value[0] = value[0] * 10 + sign * (self._unsigned(1) - ord("0"))
        return self.at > start

    def _spaces(self) -> cython.bint:
        start = self.at
        while self._peek() in (ord(" "), ord("\t"), ord("\r"), ord("\v"), ord("\f")):
            self.at += 1
        return self.at > start

    def _skip(self, letter: cython.uchar) -> cython.bint:
        if self._peek() != letter:
            return False
        self.at += 1
        return True

    def _peek(self) -> cython.int:
        return self.data[self.at] if self.at < self.end else -1

    def _begin(self, size: cython.Py_ssize_t) -> cython.bint:
        """Pass over an event's code, if the `size` bytes after it are all there."""
        if self.at + size >= self.end:
            return False
        self.at += 1
        return True

    def _unsigned(self, size: cython.int) -> int64_t:
        number: int64_t = 0
        for i in range(size):
            number = number << 8 | self.data[self.at + i]
        self.at += size
        return number

    def _signed(self, size: cython.int) -> int64_t:
        sign_bit: int64_t = 1 << 8 * size - 1
        return (self._unsigned(size) ^ sign_bit) - sign_bit

    def _add(self, kind: cython.int) -> cython.int:
        if self.count == self.events.shape[0]:
            grown = np.empty((2 * self.count, 4), np.int64)
            grown[: self.count] = self.events
            self.events = grown
        self.events[self.count, KIND] = kind
        self.events[self.count, TIME] = self.time
        self.events[self.count, X] = self.x
        self.events[self.count, Y] = self.y
        self.count += 1
        if kind in (LEFT_DOWN, RIGHT_DOWN, MIDDLE_DOWN):
            self.held |= 1 << kind
        else:
            self.held &= ~(1 << kind - 1)
        return 0
