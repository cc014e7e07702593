"""The prompt game and the terminal game, as real processes in a pseudo-terminal."""

import fcntl
import os
import pty
import random
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from benchmarks.common import duration, percentile, print_table
from sapper import Game, Layout

SAPPER = [sys.executable, "-m", "sapper"]
ENVIRONMENT = {"TERM": "xterm", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
RUNS = 5
KEYS = 150

# Told that the terminal can synchronise its updates, Textual marks the end of each frame.
SYNC_QUERY, SYNC_REPLY, FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026;2$y", b"\x1b[?2026l"
# Writing below the status bar, where the clock ticks without any key.
BELOW_THE_TOP = re.compile(rb"\x1b\[(?:[2-9]|\d\d+);\d+H")


class Terminal:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def send(self, keys: bytes) -> None:
        os.write(self._descriptor, keys)

    def wait_for(self, sign: bytes) -> bytes:
        output = b""
        while sign not in output:
            if not select.select([self._descriptor], [], [], 20)[0]:
                raise TimeoutError(f"{sign!r} never came")
            output += (chunk := os.read(self._descriptor, 1 << 20))
            if SYNC_QUERY in chunk:
                self.send(SYNC_REPLY)
        return output

    def settle(self, quiet_seconds: float) -> None:
        while select.select([self._descriptor], [], [], quiet_seconds)[0]:
            os.read(self._descriptor, 1 << 20)

    def paint_time(self, key: bytes) -> float:
        self.settle(random.uniform(0.03, 0.047))  # so that keys fall at any point of a frame
        began = time.perf_counter()
        self.send(key)
        output = b""
        while not BELOW_THE_TOP.search(output.rpartition(FRAME_END)[0]):
            output += self.wait_for(FRAME_END)
        return time.perf_counter() - began


@contextmanager
def running(*arguments: str, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
    with tempfile.TemporaryDirectory() as home:
        env = ENVIRONMENT | {"SAPPER_HOME": home}
        process = subprocess.Popen(
            [*SAPPER, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=env
        )
        try:
            yield Terminal(ours)
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def start_up(arguments: list[str], sign: bytes) -> float:
    began = time.perf_counter()
    with running(*arguments) as terminal:
        terminal.wait_for(sign)
        return time.perf_counter() - began


def key_times(level: str, size: tuple[int, int]) -> list[float]:
    """Sweep the board in diagonals: move, reveal what is safe, flag what is not, and scroll."""
    dealt = Game(level, seed=1, first_click="opening")
    dealt.reveal((0, 0))
    layout: Layout = dealt.layout.with_start((0, 0))
    game = Game(layout)
    times, cell, heading = [], [0, 0], [1, 1]
    with running("play", "--board", layout.code, size=size) as terminal:
        terminal.wait_for(b"quit")
        terminal.settle(0.5)
        while len(times) < KEYS:
            for axis, (length, keys) in enumerate(((layout.rows, "kj"), (layout.cols, "hl"))):
                if not 0 <= cell[axis] + heading[axis] < length:
                    heading[axis] *= -1
                cell[axis] += heading[axis]
                times.append(terminal.paint_time(keys[heading[axis] > 0].encode()))
            if game.position[tuple(cell)] == ".":
                is_mine = tuple(cell) in layout.mines
                game.play("flag" if is_mine else "reveal", cell)
                times.append(terminal.paint_time(b"f" if is_mine else b" "))
    return times


def flood_time(size: tuple[int, int]) -> float:
    """One reveal that opens nearly all of 100x100, and so changes every cell in view."""
    layout = Layout.from_mines([(0, 1), (1, 0), (1, 1)], 100, 100)
    with running("play", "--board", layout.code, size=size) as terminal:
        terminal.wait_for(b"quit")
        terminal.settle(0.3)
        return terminal.paint_time(b" ")


def rows() -> Iterator[tuple[str, str, str]]:
    for name, arguments, sign in (
        ("`sapper --help`", ["--help"], b"bench"),
        ("first prompt", ["play", "--plain"], b"Level: "),
        ("first prompt, with a board", ["play", "expert", "--plain"], b"Move: "),
        ("first frame", [], b"quit"),
    ):
        yield name, duration(median(start_up(arguments, sign) for _ in range(RUNS))), ""
    for name, level, size in (
        ("expert in 80x24", "expert", (80, 24)),
        ("100x100 in 120x40, scrolling", "100x100/2000", (120, 40)),
    ):
        times = key_times(level, size)
        yield (
            f"key to paint, {name}",
            *map(duration, (median(times), percentile(times, 95))),
        )
    flood = median(flood_time((120, 40)) for _ in range(3))
    yield "key to paint, a flood of 100x100 in 120x40", duration(flood), ""


if __name__ == "__main__":
    print_table(["what", "median", "95th percentile"], rows())
