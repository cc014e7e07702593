"""`analyze` beside ms-toollib's `cal_probability_onboard`, on positions from play."""

import multiprocessing
import statistics
import time
from functools import partial

import ms_toollib

from benchmarks.common import duration, print_table, seconds
from benchmarks.positions import for_ms_toollib, stalled_positions
from sapper import Position, analyze

# Level, positions, and the most from one game.
CASES = [("expert", 2000, 1000), ("30x16/170", 300, 1000), ("100x100/2000", 40, 5)]
PEER_PATIENCE = 5.0


def time_ours(position: Position) -> float:
    return seconds(partial(analyze, position), time.thread_time)


def time_peer(position: Position) -> float | None:
    """None if it gives up."""
    call = partial(
        ms_toollib.cal_probability_onboard, for_ms_toollib(position), position.mine_count
    )
    try:
        return seconds(call, time.thread_time)
    except BaseException:  # a Rust panic is not an Exception
        return None


def time_peer_apart(positions: list[Position]) -> list[float | None]:
    """The peer's times, from a process that can be stopped: some positions take it minutes."""
    times: list[float | None] = []
    while len(times) < len(positions):
        with multiprocessing.Pool(1) as pool:
            results = pool.imap(time_peer, positions[len(times) :])
            try:
                while len(times) < len(positions):
                    times.append(results.next(PEER_PATIENCE))
            except multiprocessing.TimeoutError:
                times.append(None)
    return times


def measure(level: str, wanted: int, a_game: int) -> list[str]:
    positions = stalled_positions(level, wanted, seed=77, a_game=a_game)
    ours = [time_ours(position) for position in positions]
    both = [pair for pair in zip(ours, time_peer_apart(positions), strict=True) if pair[1]]
    exact = sum(analyze(position).exact for position in positions)
    row = [level, f"{exact} and {len(both)} of {wanted}"]
    for summary in (statistics.median, sum):
        mine, theirs = (summary(times) for times in zip(*both, strict=True))
        row.append(f"{duration(mine)} against {duration(theirs)}: {theirs / mine:.0f}x")
    return [*row, duration(max(ours))]


if __name__ == "__main__":
    print_table(
        [
            "positions",
            "solved by sapper and by ms-toollib",
            "median",
            "total",
            "our worst",
        ],
        (measure(*case) for case in CASES),
    )
