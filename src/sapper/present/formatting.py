"""How numbers and dates are written, on every screen."""

from datetime import datetime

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


def date_and_time(when: datetime) -> str:
    return f"{when.day} {when:%b %Y, %H:%M}"


def short_date(when: datetime) -> str:
    """For a narrow column: the time of day for this year, and else the year."""
    return f"{when:%d %b %H:%M}" if when.year == datetime.now().year else f"{when:%d %b %Y}"


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
