import math
from collections import Counter
from itertools import combinations

import pytest

from sapper import Game, InvalidArgument
from sapper.rules.kernel.rng import Rng, child_seed
from tests import oracle


def dealt(level, seed, first, rule="safe"):
    game = Game(level, seed=seed, first_click=rule)
    game.reveal(first)
    return game.layout


def test_the_generator_gives_the_published_splitmix64_stream():
    rng = Rng(1234567)
    assert [rng.bits() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_draws_and_child_seeds_never_change():
    rng = Rng(1)
    assert [rng.below(bound) for bound in (1, 6, 480, 2**32 - 1)] == [0, 4, 466, 1908508303]
    assert [child_seed(1, index) for index in range(2)] == [
        13830413928045401970,
        6869446166584666695,
    ]


@pytest.mark.parametrize(
    ("level", "seed", "first", "rule", "code"),
    [
        ("beginner", 1, (0, 0), "safe", "sap1-CQkKAPAzrky78Okf"),
        ("beginner", 18446744073709551615, (4, 4), "opening", "sap1-CQkKABUs5HLR-P3_"),
        ("beginner", 0, (8, 8), "any", "sap1-CQkKAIzbSgfxsJfF"),
        (
            "expert",
            42,
            (3, 3),
            "safe",
            "sap1-EB5jAEQkgdAYeAg6DfURp5SKW5MglKMfBWpOym1r3xtcq8OxgPNTp7Y6_fzX--bmiYDALQ",
        ),
    ],
)
def test_a_seed_means_the_same_board_for_ever(level, seed, first, rule, code):
    assert dealt(level, seed, first, rule).code == code


@pytest.mark.parametrize(
    ("rule", "first"), [("any", (1, 1)), ("safe", (1, 2)), ("opening", (0, 1)), ("opening", (2, 3))]
)
def test_layouts_are_uniform_among_those_that_respect_the_rule(rule, first):
    spared = {"any": set(), "safe": {first}, "opening": {first} | oracle.around(first, 3, 4)}[rule]
    allowed = set(combinations([cell for cell in oracle.cells(3, 4) if cell not in spared], 2))
    seen = Counter(dealt("4x3/2", seed, first, rule).mines for seed in range(60 * len(allowed)))
    assert set(seen) == allowed
    chi_square = sum((count - 60) ** 2 / 60 for count in seen.values())
    assert chi_square < len(allowed) + 4 * math.sqrt(2 * len(allowed))


def test_the_fullest_board_is_dealt_at_once():
    assert (150, 150) not in dealt("300x300/89999", 1, (150, 150)).mines


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(InvalidArgument, match="seed"):
        Game("beginner", seed=seed)
