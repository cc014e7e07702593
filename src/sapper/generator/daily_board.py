"""The board of the day.

It is defined by two things that never change, the classic deal and what it means to need no
guess, and by nothing else: not the generator, whose boards may differ between releases, and no
limit on the solver's work.
"""

import datetime
import math
from functools import lru_cache
from itertools import count

from sapper.errors import InvalidArgument
from sapper.generator.grading import grade
from sapper.i18n import _
from sapper.rules.checks import quoted
from sapper.rules.dealing import FirstClick, deal
from sapper.rules.layout import Layout
from sapper.rules.level import STANDARD_LEVELS, Level, as_level


def daily(date: datetime.date | str, level: Level | str = "intermediate") -> Layout:
    """The no-guess board of a date, such as `2027-01-31`, at one of the standard levels.

    It is the same on every machine and in every release, and starts in the middle.
    """
    date, level = _as_date(date), as_level(level)
    if level not in STANDARD_LEVELS.values():
        raise InvalidArgument(
            _(
                "there is no daily board of {level}: choose from {names}",
                level=level,
                names=", ".join(STANDARD_LEVELS),
            )
        )
    return _first_without_a_guess(date, level)


@lru_cache(maxsize=8)
def _first_without_a_guess(date: datetime.date, level: Level) -> Layout:
    start = level.rows // 2, level.cols // 2
    first_seed = int(
        f"{date.year:04}{date.month:02}{date.day:02}{level.rows * level.cols:03}000000"
    )
    layouts = (deal(level, start, FirstClick.OPENING, seed) for seed in count(first_seed))
    return next(it for it in layouts if grade(it, start, math.inf)).with_start(start)


def _as_date(date: object) -> datetime.date:
    if isinstance(date, datetime.date):
        return datetime.date(date.year, date.month, date.day)  # a datetime is a date too
    try:
        return datetime.date.fromisoformat(date.strip() if isinstance(date, str) else "")
    except ValueError:
        raise InvalidArgument(
            _("expected a date such as '2027-01-31', not {date}", date=quoted(date))
        ) from None
