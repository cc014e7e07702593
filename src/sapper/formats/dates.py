"""When another program's game was played. A date that makes no sense is left out, not refused."""

import re
from datetime import UTC, datetime, timedelta

_YEARS = range(1990, 2200)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ARBITER = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})[. ](\d\d?):(\d\d?):(\d\d?)")


def local_date(
    year: int, month: int, day: int, hour: int, minute: int, second: int
) -> datetime | None:
    try:
        return datetime(year, month, day, hour, minute, second) if year in _YEARS else None
    except ValueError:
        return None


def unix_date(count: int) -> datetime | None:
    """From seconds, milliseconds or microseconds: only one of them gives a likely year."""
    for seconds in (count, count // 10**3, count // 10**6):
        if seconds < 2**33 and (date := _EPOCH + timedelta(seconds=seconds)).year in _YEARS:
            return date
    return None


def written_date(text: bytes) -> datetime | None:
    """From Unix time, Arbiter's `17.4.2018.19:45:57:5503`, or ISO 8601."""
    words = text[:40].decode("latin-1").strip()
    if re.fullmatch(r"[0-9]+", words):
        return unix_date(int(words))
    if found := _ARBITER.match(words):
        day, month, year, hour, minute, second = map(int, found.groups())
        return local_date(year, month, day, hour, minute, second)
    try:
        date = datetime.fromisoformat(words)
    except ValueError:
        return None
    return date if date.year in _YEARS else None
