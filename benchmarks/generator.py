"""The no-guess generator beside ms-toollib's, board for board."""

import time
from statistics import mean, median

import ms_toollib
import numpy as np

from benchmarks.common import duration, print_table
from sapper import Layout, Level, generate

FIRST_SEED = 1_000_000  # the generator was tuned on seeds below 1,000


def timed(make):
    began = time.process_time()
    result = make()
    return time.process_time() - began, result


def ours(name, seed, grade=None):
    level = Level.parse(name)
    return timed(lambda: generate(level, (level.rows // 2, level.cols // 2), seed, grade))


def peers(name, lay):
    """The peer's time, and its board; None where it gave up and dealt an unproved one."""
    level = Level.parse(name)
    size = level.rows, level.cols
    span, (board, proved) = timed(lambda: lay(*size, level.mine_count, size[0] // 2, size[1] // 2))
    return span, Layout.from_mines(np.argwhere(np.array(board) < 0), *size) if proved else None


def compare(name, lay, count, average):
    runs = [(ours(name, FIRST_SEED + index), peers(name, lay)) for index in range(count)]
    sides = list(zip(*runs, strict=True))
    spans = [average(span for span, _ in side) for side in sides]
    bbbvs = [mean(layout.bbbv for _, layout in side if layout) for side in sides]
    return (
        f"{name}, {average.__name__} of {count}",
        duration(spans[0]),
        f"{duration(spans[1])} (`{lay.__name__}`)",
        f"{spans[1] / spans[0]:.1f}",
        f"{bbbvs[0]:.0f}",
        f"{bbbvs[1]:.0f}",
    )


def alone(name, grade, count):
    spans = [ours(name, FIRST_SEED + index, grade)[0] for index in range(count)]
    return name, grade or "any", count, duration(median(spans)), duration(max(spans))


def main():
    afresh, adjusting = ms_toollib.laymine_solvable, ms_toollib.laymine_solvable_adjust
    print_table(
        ["level", "CPU time", "ms-toollib", "times as fast", "mean 3BV", "its 3BV"],
        [
            compare("expert", afresh, 300, mean),
            compare("30x16/130", adjusting, 100, median),
            compare("30x16/170", adjusting, 100, median),
        ],
    )
    print_table(
        ["level", "grade", "boards", "median", "slowest"],
        [
            *(alone("expert", grade, 100) for grade in ("easy", "medium", "hard")),
            alone("100x100/2000", None, 15),
            alone("1000x1000/200000", None, 2),
        ],
    )


if __name__ == "__main__":
    main()
