"""ZiNi and human ZiNi beside ms-toollib's, which they must equal on every board."""

import sys
import time

import ms_toollib

from benchmarks.common import duration, print_table
from sapper import Game

BOARDS = {"8x8/10": 2000, "intermediate": 2000, "expert": 2000, "100x100/2000": 20}


def deal(level: str, seed: int):
    game = Game(level, seed)
    game.reveal((0, 0))
    return game.layout


def row_of(level: str, count: int) -> list[object]:
    layouts = [deal(level, seed) for seed in range(count)]
    lists = [layout.counts.tolist() for layout in layouts]
    began = time.process_time()
    ours = [(layout.zini, layout.human_zini) for layout in layouts]
    between = time.process_time()
    theirs = [(ms_toollib.cal_zini(counts), ms_toollib.cal_hzini(counts)) for counts in lists]
    our_time, their_time = (between - began) / count, (time.process_time() - between) / count
    if ours != theirs:
        sys.exit(f"The figures differ from ms-toollib's on {level}.")
    return [
        level,
        f"{count:,}",
        duration(our_time),
        duration(their_time),
        f"{their_time / our_time:.1f}x",
    ]


def main() -> None:
    headings = ["both figures (CPU time)", "boards, all equal", "sapper", "ms-toollib", "speed-up"]
    print_table(headings, (row_of(level, count) for level, count in BOARDS.items()))


if __name__ == "__main__":
    main()
