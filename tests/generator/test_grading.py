from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import Game, InvalidArgument, Layout, LimitExceeded, Undecided, generate, grade
from tests import oracle, strategies
from tests.generator.checker import check


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("S.*/...", None),
        ("S.*", "easy"),
        ("S.*..", "easy"),  # all the mines are found
        ("S.*.*", None),
        ("S../.../*.*", "medium"),  # 1-2-1
        ("S..../...../.*...", "easy"),
        ("S.*./....", None),
        ("S../*..", "hard"),  # only the mine count says that the far column is safe
    ],
)
def test_known_grades(text, expected):
    layout = Layout.parse(text.replace("/", "\n"))
    assert grade(layout) == check(layout) == expected


@settings(max_examples=300)
@given(strategies.layouts(3, 4), st.data())
def test_a_layout_has_a_grade_just_if_brute_force_wins_it(layout, data):
    safe = set(oracle.cells(layout.rows, layout.cols)) - set(layout.mines)
    start = data.draw(st.sampled_from(sorted(safe)))
    shown, proved = set(), {start}
    while proved:
        shown |= proved
        chances = oracle.chances(strategies.position_of(layout, shown))
        proved = {cell for cell, chance in chances.items() if chance == 0}
    assert grade(layout, start) == check(layout, start)
    assert (grade(layout, start) is not None) == (shown == safe)


@pytest.mark.parametrize(("level", "count"), [("6x6/7", 600), ("9x9/15", 200), ("expert", 40)])
def test_random_boards_get_the_checkers_grade(level, count):
    seen = Counter()
    for seed in range(count):
        game = Game(level, seed=seed, first_click="opening")
        game.reveal((2, 2))
        seen[found := grade(game.layout, (2, 2))] += 1
        assert found == check(game.layout, (2, 2)), game.layout
    assert {None, "medium", "hard"} <= set(seen)


def test_bad_arguments_are_refused():
    layout = Layout.parse("..*")
    for arguments, message in [
        ((layout,), "no start"),
        ((layout, (0, 2)), "is a mine"),
        ((layout, (0, 3)), "off the board"),
        (("..*", (0, 0)), "must be a Layout"),
    ]:
        with pytest.raises(InvalidArgument, match=message):
            grade(*arguments)
    with pytest.raises(LimitExceeded):
        grade(Layout.from_mines([], 1001, 1000), (0, 0))


def test_running_out_of_time_is_not_taken_for_a_guess():
    with pytest.raises(Undecided):
        grade(generate("300x300/9000", (0, 0), 1), timeout=0)
