"""How numbers are written, on every screen."""

from sapper.rules.words import percent

NOTHING = "-"


def share(value: float | None) -> str:
    """A part of a whole. Only all of it is 100%, and only none of it 0%."""
    return NOTHING if value is None else f"{value:.0%}" if value in (0, 1) else percent(value)


def ratio(value: float | None) -> str:
    """A percentage that may pass 100, as efficiency does."""
    return NOTHING if value is None else f"{value:.0%}"


def rate(value: float | None) -> str:
    return NOTHING if value is None else f"{value:.2f}"


def duration(seconds: float | None) -> str:
    return NOTHING if seconds is None else f"{seconds:.2f} s"


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
