from tests.play.conftest import controller, impatient, lock, store, watch  # noqa: F401
