"""Saves the clock while the prompt waits, as the other games do."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sapper.play.controller import Controller

_BEAT_SECONDS = 1.0


@contextmanager
def keeping_time(controller: Controller) -> Iterator[None]:
    """The controller belongs to another thread until the block ends."""
    is_done = threading.Event()

    def beat() -> None:
        while not is_done.wait(_BEAT_SECONDS):
            controller.save_clock()

    thread = threading.Thread(target=beat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        is_done.set()
        thread.join()
