"""The server's threads for one queue of solver work."""

from collections.abc import Callable

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException

THREADS = 2
MAX_WAITING = 8


class SolverThreads:
    """A few threads with a short queue. Each piece of work has the solver's own time-out."""

    def __init__(self) -> None:
        self._limiter = CapacityLimiter(THREADS)
        self._accepted = 0

    async def run(self, work: Callable[[], object]) -> object:
        if self._accepted >= THREADS + MAX_WAITING:
            raise HTTPException(503, "the solver is busy: try again in a moment")
        self._accepted += 1
        try:
            return await to_thread.run_sync(work, limiter=self._limiter, abandon_on_cancel=True)
        finally:
            self._accepted -= 1
