"""The store, as commands use it."""

from collections.abc import Iterator
from contextlib import contextmanager

from sapper.cli.output import notice
from sapper.store.store import Store


@contextmanager
def open_store() -> Iterator[Store]:
    """Its warnings are printed at the end, the last of which may come from closing it."""
    store = Store()
    try:
        yield store
    finally:
        store.close()
        for warning in store.take_warnings():
            notice(warning)
