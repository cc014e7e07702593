import pytest


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(autouse=True)
def modern_terminal(monkeypatch):
    for name in ("NO_COLOR", "COLORFGBG", "LC_ALL", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr("sapper.tui.skinned_app.is_ascii_only", lambda: False)
