from tests.play.conftest import controller, store, watch  # noqa: F401
