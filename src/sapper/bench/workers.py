"""Where chunks of work run: in processes here, on a Dask cluster, or on a caller's executor."""

import logging
import multiprocessing
import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from typing import Any, TypeVar

from sapper.errors import InvalidArgument, SapperError
from sapper.rules.checks import quoted

Result = TypeVar("Result")

_CHUNKS_A_WORKER = 4
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[\w:.%]+\]):(?P<port>\d{1,5})", re.ASCII)
_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 5
_MAX_JOBS = 1024
_MAX_WINDOWS_JOBS = 61  # a process pool refuses more there


class WorkersLost(SapperError):
    """A worker process died, or a cluster could not be used."""


class Workers:
    """An executor. `size` tells how many chunks it can run at once just now, which may be 0."""

    def __init__(self, executor: Executor, size: Callable[[], int]) -> None:
        self._executor, self.size = executor, size
        self.pending: deque[Future[Any]] = deque()

    def map(self, run: Callable[..., Result], chunks: Iterable[Any]) -> Iterator[Result]:
        """The results in order. Unlike `Executor.map`, it reads only a few chunks ahead."""
        for chunk in chunks:
            self.pending.append(self._executor.submit(run, chunk))
            while len(self.pending) >= _CHUNKS_A_WORKER * max(self.size(), 1):
                yield self.pending.popleft().result()
        while self.pending:
            yield self.pending.popleft().result()


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def borrowed_workers(executor: Executor) -> Iterator[Workers]:
    """Cancel the queued chunks after an error or Ctrl-C, or the executor would run them all.

    `local_workers` must not: Python 3.11 prints a traceback for each when its workers are killed.
    """
    # An executor does not say how many workers it has, but the standard ones keep this.
    size = getattr(executor, "_max_workers", None) or max(core_count(), 64)
    workers = Workers(executor, lambda: size)
    try:
        yield workers
    finally:
        for future in workers.pending:
            future.cancel()


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Processes that leave Ctrl-C to this one, and never outlive it."""
    if jobs > _MAX_JOBS:
        raise InvalidArgument(f"--jobs must be at most {_MAX_JOBS}, not {quoted(jobs)}")
    if sys.platform == "win32":
        jobs = min(jobs, _MAX_WINDOWS_JOBS)
    strangers = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _become_worker)
    try:
        with _interrupts_held():
            for _ in range(jobs):
                pool.submit(int)  # each starts a process, while none is idle yet
        yield Workers(pool, lambda: jobs)
    except BrokenExecutor:
        raise WorkersLost("a worker process died: it crashed, exited or was killed") from None
    finally:
        for process in set(multiprocessing.active_children()) - strangers:
            process.kill()  # a chunk that nobody waits for may be long, or never end
        pool.shutdown()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """The workers of a Dask scheduler, which plays a dead worker's chunks again elsewhere."""
    try:
        dask = import_module("distributed")
    except ImportError:
        raise WorkersLost(
            "--scheduler needs Dask: install sapper with its extra 'cluster'"
        ) from None
    parts = _ADDRESS.fullmatch(address)
    if parts is None or not 0 < int(parts["port"]) < 2**16:
        raise InvalidArgument(
            f"a scheduler's address looks like tcp://127.0.0.1:8786, not {quoted(address)}"
        )
    # Dask logs a traceback for each failure that is reported here in one line.
    logging.disable(logging.ERROR)
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, TypeError, ValueError) as error:
        sys.unraisablehook = lambda _: None  # the half-made client fails again as it is collected
        raise WorkersLost(f"cannot reach a Dask scheduler at {quoted(address)}: {error}") from None

    @lru_cache(maxsize=1)
    def threads(_period: float) -> int:
        return sum(client.nthreads().values())

    try:
        with client:
            executor = client.get_executor(pure=False)
            yield Workers(executor, lambda: threads(time.monotonic() // _RECOUNT_SECONDS))
    except dask.KilledWorker:
        raise WorkersLost("the same games brought down one worker after another") from None
    except (CancelledError, OSError):
        raise WorkersLost(f"lost the Dask scheduler at {quoted(address)}") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Delay Ctrl-C. A child inherits that, and so cannot be interrupted while it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a bot prints is no part of the result
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
