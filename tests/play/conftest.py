import pytest

from sapper.play.controller import Controller
from sapper.store.store import Store
from tests.play.boards import CROWDED, Stopwatch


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
