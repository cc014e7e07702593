"""Timing and reporting, shared by the benchmarks."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence

YARDSTICK = """
import time
began = time.process_time()
s = 0
for i in range(30_000_000): s += i
print(time.process_time() - began)
"""


def yardstick() -> float:
    """The CPU time of a fixed top-level loop: a unit that carries from machine to machine."""
    runs = (subprocess.check_output([sys.executable, "-c", YARDSTICK]) for _ in range(3))
    return sorted(map(float, runs))[1]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    work()
    return clock() - began


def percentile(values: Iterable[float], percent: float) -> float:
    ordered = sorted(values)
    return ordered[min(int(len(ordered) * percent / 100), len(ordered) - 1)]


def duration(span: float) -> str:
    """Seconds, to three figures, in the unit that suits them."""
    scale, unit = (1, "s") if span >= 1 else (1e3, "ms") if span >= 1e-3 else (1e6, "µs")
    return f"{float(f'{span * scale:.3g}'):g} {unit}"


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for cells in (headings, ["---"] * len(headings)):
        print("|", " | ".join(cells), "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
