"""Bounds work by a count, which repeats on every machine, and optionally by the clock too."""

import math
import time

import cython
from cython import longlong
from cython.cimports.cpython.exc import PyErr_CheckSignals

# A unit of work is a few nanoseconds, so this is some milliseconds.
WORK_BETWEEN_LOOKS = cython.declare(longlong, 1_000_000)


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self.limit = 0
        self.stop_at(math.inf)

    def stop_at(self, deadline: cython.double) -> cython.void:
        """Run out once `time.monotonic` passes the deadline, however much work is allowed."""
        self.deadline = deadline
        self.timed_out = False
        self.next_look = self.spent + WORK_BETWEEN_LOOKS

    def allow(self, work: longlong) -> cython.void:
        """Allow this much work from now on."""
        self.limit = self.spent + work

    def spend(self, work: longlong) -> cython.int:
        """Count some work, and say whether the budget has run out. Lets Ctrl-C through."""
        self.spent += work
        if self.spent >= self.next_look:
            self.next_look = self.spent + WORK_BETWEEN_LOOKS
            with cython.gil:
                PyErr_CheckSignals()
                self.timed_out = time.monotonic() > self.deadline
        return self.timed_out or self.spent > self.limit
