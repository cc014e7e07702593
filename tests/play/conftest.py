import pytest

from sapper.play.controller import Controller
from sapper.store.store import Store
from tests.play.boards import CROWDED, Stopwatch, WriteLock


@pytest.fixture
def store():
    with Store() as store:
        yield store


@pytest.fixture
def watch():
    return Stopwatch()


@pytest.fixture
def controller(store, watch):
    return Controller(store, CROWDED, watch)


@pytest.fixture
def impatient(monkeypatch):
    """A lock fails a write at once."""
    monkeypatch.setattr("sapper.store.database._BUSY_SECONDS", 0)
    monkeypatch.setattr("sapper.store.database._BUSY_SECONDS_AGAIN", 0)


@pytest.fixture
def lock(sapper_home, impatient):
    lock = WriteLock(sapper_home / "sapper.db")
    yield lock
    lock.release()
