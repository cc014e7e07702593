"""What a handler returns in place of an answer that takes long, so that play goes on beside it."""

import time
from collections.abc import Callable, Generator
from typing import Any, Generic, NamedTuple, TypeVar

Answer = TypeVar("Answer", covariant=True)

_TURN_SECONDS = 0.01


class Job(NamedTuple, Generic[Answer]):
    """Solver work.

    `work` may run in another process, so it must pickle, as must its result, and it sees no
    controller and no store. `then` takes the result back at the tab, and returns the answer or
    another job; without it the result is the answer. Jobs wait only for those of their `queue`.
    """

    queue: str
    work: Callable[[], Any]
    then: "Callable[[Any], Answer | Job[Answer]] | None" = None


class Steps(NamedTuple, Generic[Answer]):
    """Work on the store. The generator yields after each short step, and returns the answer."""

    generator: Generator[object, None, Answer]

    def advance(self) -> "Answer | Steps[Answer]":
        """Work for a moment. A transport lets other messages in before it calls this again."""
        deadline = time.monotonic() + _TURN_SECONDS
        try:
            next(self.generator)  # however late it is, or the work might never end
            while time.monotonic() < deadline:
                next(self.generator)
        except StopIteration as end:
            answer: Answer = end.value
            return answer
        return self
