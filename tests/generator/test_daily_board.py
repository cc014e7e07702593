import datetime
import hashlib
from itertools import count

import pytest

import sapper
from tests.generator.checker import check

# Digests of board codes. Players compare results on these boards: they must never change.
PINNED = {
    ("2027-01-31", "beginner"): "0766ab475bf8a9e8",
    ("2026-12-25", "intermediate"): "addf7dd13235fc4b",
    ("2028-02-29", "advanced"): "660f00383770f206",
    ("2030-07-04", "expert"): "90cfe88bff6694e8",
    ("1999-12-31", "expert"): "8d2a10a7eed0357b",
}


@pytest.mark.parametrize(("date", "level"), PINNED)
def test_some_days_are_pinned(date, level):
    code = sapper.daily(date, level).code
    assert hashlib.sha256(code.encode()).hexdigest()[:16] == PINNED[date, level]


@pytest.mark.parametrize("day", range(1, 21))
def test_it_is_the_first_classic_deal_that_needs_no_guess(day):
    for seed in count(int(f"202703{day:02}081000000")):
        game = sapper.Game("beginner", seed, first_click="opening")
        game.reveal((4, 4))
        if check(game.layout, (4, 4)):
            break
    assert sapper.daily(datetime.date(2027, 3, day), "beginner") == game.layout.with_start((4, 4))


def test_a_date_may_come_in_any_usual_form():
    dates = ("2027-01-31", datetime.date(2027, 1, 31), datetime.datetime(2027, 1, 31, 23, 59))
    (layout,) = set(map(sapper.daily, dates))
    assert layout.level.name == "intermediate"


@pytest.mark.parametrize(
    ("date", "level", "message"),
    [
        ("2027-02-30", "expert", "such as '2027-01-31', not '2027-02-30'"),
        (20270131, "expert", "not 20270131"),
        ("2027-01-31", "8x8/10", "choose from beginner, intermediate, advanced, expert"),
    ],
)
def test_what_is_refused(date, level, message):
    with pytest.raises(sapper.InvalidArgument, match=message):
        sapper.daily(date, level)
