"""Runs a function for each index on all cores, and yields the results in order."""

import time
from collections.abc import Callable, Generator
from functools import partial
from itertools import chain
from typing import TypeVar

from sapper.bench.workers import core_count, local_workers

Thing = TypeVar("Thing")

_WORTH_SHARING = 1.0  # seconds of work; for less, starting processes would take longer
_CHUNK_SECONDS = 0.1


def make_in_order(
    make: Callable[[int], Thing], count: int, jobs: int | None
) -> Generator[Thing, None, None]:
    """It starts in this process, and uses workers once the rest would take long enough."""
    jobs = min(jobs or core_count(), core_count())
    began = time.monotonic()
    for done in range(1, count + 1):
        yield make(done - 1)
        spent = time.monotonic() - began
        if jobs > 1 and spent > _CHUNK_SECONDS and spent / done * (count - done) > _WORTH_SHARING:
            rest, size = range(done, count), max(int(_CHUNK_SECONDS * done / spent), 1)
            chunks = (rest[first : first + size] for first in range(0, len(rest), size))
            with local_workers(min(jobs, len(rest))) as workers:
                yield from chain.from_iterable(workers.map(partial(_chunk, make), chunks))
            return


def _chunk(make: Callable[[int], Thing], numbers: range) -> list[Thing]:
    return [make(number) for number in numbers]
