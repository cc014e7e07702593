"""A clock that can be stopped and set."""

from collections.abc import Callable


class PausableClock:
    """Call it for the time, in seconds from no fixed point. While stopped, it stands still."""

    def __init__(self, source: Callable[[], float]) -> None:
        self._source = source
        self._stopped_at: float | None = None
        self._skipped = 0.0

    def __call__(self) -> float:
        return (self._source() if self._stopped_at is None else self._stopped_at) - self._skipped

    def set_stopped(self, is_stopped: bool) -> None:
        if is_stopped and self._stopped_at is None:
            self._stopped_at = self._source()
        elif not is_stopped and self._stopped_at is not None:
            self._skipped += self._source() - self._stopped_at
            self._stopped_at = None

    def advance(self, seconds: float) -> None:
        """Put it forward, or back by a negative time."""
        self._skipped -= seconds
