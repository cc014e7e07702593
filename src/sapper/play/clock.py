"""A clock that can be paused."""

from collections.abc import Callable


class PausableClock:
    """Call it for the time, in seconds from no fixed point. Pauses are left out."""

    def __init__(self, source: Callable[[], float]) -> None:
        self._source = source
        self._paused_at: float | None = None
        self._skipped = 0.0

    def __call__(self) -> float:
        return (self._source() if self._paused_at is None else self._paused_at) - self._skipped

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = self._source()

    def unpause(self) -> None:
        if self._paused_at is not None:
            self._skipped += self._source() - self._paused_at
            self._paused_at = None
