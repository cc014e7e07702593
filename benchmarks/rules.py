"""One flood of a whole board, beside ms-toollib's `refresh_board` and plain Python."""

import statistics
import tracemalloc
from collections.abc import Callable
from functools import partial

import ms_toollib
import numpy as np

from benchmarks.common import duration, print_table, seconds
from sapper import Game, Layout, update_board

SIDE = 2000


def letters(side: int) -> np.ndarray:
    board = np.full((side, side), "E")
    board[-1, -1] = "M"
    return board


def on_array(side: int) -> Callable[[], object]:
    return partial(update_board, letters(side), (0, 0))


def on_lists(side: int) -> Callable[[], object]:
    return partial(update_board, letters(side).tolist(), (0, 0))


def in_game(side: int) -> Callable[[], object]:
    layout = Layout.from_mines([(side - 1, side - 1)], side, side)
    return lambda: Game(layout).reveal((0, 0))


def in_ms_toollib(side: int) -> Callable[[], object]:
    counts = Layout.from_mines([(side - 1, side - 1)], side, side).counts.tolist()
    return partial(ms_toollib.refresh_board, counts, [[10] * side for _ in counts], [(0, 0)])


def in_python(side: int) -> Callable[[], object]:
    counts = Layout.from_mines([(side - 1, side - 1)], side, side).counts.tolist()
    is_open = [[False] * side for _ in counts]

    def flood() -> None:
        is_open[0][0] = True
        zeros = [(0, 0)]
        while zeros:
            row, col = zeros.pop()
            for r in range(max(row - 1, 0), min(row + 2, side)):
                for c in range(max(col - 1, 0), min(col + 2, side)):
                    if not is_open[r][c]:
                        is_open[r][c] = True
                        if counts[r][c] == 0:
                            zeros.append((r, c))

    return flood


def timed(prepare: Callable[[int], Callable[[], object]], side: int, runs: int = 5) -> float:
    return statistics.median(seconds(prepare(side)) for _ in range(runs))


def bytes_a_cell(prepare: Callable[[int], Callable[[], object]], side: int) -> float:
    """The peak of what the call allocates. All of sapper's buffers here are NumPy's, and traced."""
    flood = prepare(side)
    tracemalloc.start()
    flood()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / side**2


def main() -> None:
    peer = timed(in_ms_toollib, SIDE, 3)
    plain = timed(in_python, SIDE, 1)
    rows = [
        ["ms-toollib `refresh_board`", duration(peer), "1x", ""],
        ["plain Python", duration(plain), f"{peer / plain:.2f}x", ""],
    ]
    for name, prepare in (
        ("`update_board`, NumPy array", on_array),
        ("`update_board`, lists", on_lists),
        ("a new `Game` and `reveal`", in_game),
    ):
        ours = timed(prepare, SIDE)
        rows.append(
            [name, duration(ours), f"{peer / ours:.0f}x", f"{bytes_a_cell(prepare, SIDE):.1f}"]
        )
    print_table([f"flood of {SIDE}x{SIDE}", "time", "speed", "bytes a cell"], rows)

    sides = (500, 1000, 2000, 5000)
    per_cell = [f"{1e9 * timed(on_array, side) / side**2:.1f} ns" for side in sides]
    print_table(["board", *(f"{side}x{side}" for side in sides)], [["time a cell", *per_cell]])


if __name__ == "__main__":
    main()
