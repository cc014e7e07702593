import itertools
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import (
    InvalidArgument,
    Layout,
    Level,
    LimitExceeded,
    NoBoardFound,
    SapperError,
    generate,
    grade,
)
from tests import oracle
from tests.generator.checker import check

GRADES = ["easy", "medium", "hard"]


def assert_proved(layout, level, start, wanted=None):
    assert (layout.level, layout.start, layout.counts[start]) == (level, start, 0)
    assert check(layout) in ([wanted] if wanted else GRADES), layout


@pytest.mark.parametrize("wanted", [None, *GRADES])
@pytest.mark.parametrize(
    "level", ["beginner", "intermediate", "advanced", "expert", "30x16/130", "30x16/170", "9x9/35"]
)
def test_every_grade_on_every_level(level, wanted):
    for seed, start in enumerate([(0, 0), (4, 4), (8, 3)]):
        assert_proved(generate(level, start, seed, wanted), Level.parse(level), start, wanted)


@settings(max_examples=120)
@given(st.integers(1, 6), st.integers(1, 6), st.sampled_from([None, *GRADES]), st.data())
def test_any_small_request_gives_a_proved_board_or_an_error(rows, cols, wanted, data):
    level = Level(rows, cols, data.draw(st.integers(0, rows * cols - 1)))
    start = data.draw(st.sampled_from(oracle.cells(rows, cols)))
    try:
        layout = generate(level, start, 0, wanted, timeout=0.02)
    except InvalidArgument:
        assert level.mine_count > rows * cols - 1 - len(oracle.around(start, rows, cols))
    except NoBoardFound:
        pass
    else:
        assert_proved(layout, level, start, wanted)


@pytest.mark.parametrize("wanted", [None, "medium"])
def test_boards_are_uniform_among_those_that_need_no_guess(wanted):
    free = [cell for cell in oracle.cells(4, 4) if max(cell) > 1]
    layouts = [Layout.from_mines(mines, 4, 4, (0, 0)) for mines in itertools.combinations(free, 3)]
    fitting = {it for it in layouts if check(it) in ([wanted] if wanted else GRADES)}
    seen = Counter(generate("4x4/3", (0, 0), seed, wanted) for seed in range(40 * len(fitting)))
    assert set(seen) == fitting
    chi_square, freedom = sum((n - 40) ** 2 / 40 for n in seen.values()), len(fitting) - 1
    assert chi_square < freedom + 4 * (2 * freedom) ** 0.5


def test_expert_boards_have_the_mix_of_grades_that_plain_dealing_gives():
    # Repair alone would give no hard board.
    hard = mean(grade(generate("expert", (8, 15), seed)) == "hard" for seed in range(400))
    assert 0.27 < hard < 0.45


def test_repair_leaves_dense_boards_even_and_interesting():
    layouts = [generate("30x16/170", (8, 15), seed) for seed in range(100)]
    assert mean(layout.bbbv for layout in layouts) >= 190
    by_column = np.mean([layout.counts < 0 for layout in layouts], axis=(0, 1))
    assert by_column.reshape(6, 5).mean(1) == pytest.approx([170 / 480] * 6, abs=0.04)


def test_a_large_board():
    assert_proved(generate("100x100/2000", (50, 50), 0), Level(100, 100, 2000), (50, 50))


def test_a_crammed_board_is_proved_too():
    assert_proved(generate("9x9/70", (4, 4), 0), Level(9, 9, 70), (4, 4))


@pytest.mark.parametrize("level", ["expert", "30x16/170"])
def test_a_seed_repeats_its_board_whatever_the_clock_does(level, monkeypatch):
    def boards(timeout):
        with ThreadPoolExecutor(4) as pool:
            seeds = range(12)
            return list(pool.map(lambda it: generate(level, (0, 0), it, "hard", timeout), seeds))

    expected = boards(60)
    assert len(set(expected)) == 12
    monkeypatch.setattr(time, "monotonic", itertools.count(step=1000).__next__)
    assert boards(float("inf")) == expected


def test_without_a_seed_boards_differ():
    assert generate("expert", (0, 0)) != generate("expert", (0, 0))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("3x2/1", (0, 0)), NoBoardFound, "none is free of guesses: try another start"),
        (("9x9/0", (0, 0), 0, "hard"), NoBoardFound, "none has that grade: try another start, gr"),
        (("50x50/2000", (0, 0), 0, "hard", 0.05), NoBoardFound, "0.05 s: try fewer mines"),
        (("5000x1/3", (0, 0), 0, "hard", 0.05), NoBoardFound, "try more mines"),
        (("4x4/10", (1, 1)), InvalidArgument, "room for 7 mines.*start in a corner"),
        (("4x4/13", (1, 1)), InvalidArgument, "13: use fewer mines"),
        (("beginner", (9, 0)), InvalidArgument, "off the board"),
        (("beginner", (0, 0), -1), InvalidArgument, "seed"),
        (("beginner", (0, 0), 0, "evil"), InvalidArgument, "easy, medium, hard"),
        (("beginner", (0, 0), 0, None, -1), InvalidArgument, "time-out"),
        (("1001x1000/5", (0, 0)), LimitExceeded, "1,000,000"),
    ],
)
def test_failure_says_what_to_change(arguments, error, message):
    with pytest.raises(error, match=message) as caught:
        generate(*arguments)
    assert isinstance(caught.value, SapperError)
