import json

import pytest

from examples.safest_bot import choose
from sapper.bench.match import Match, play_chunk
from sapper.bench.results import estimates_of, wilson_interval


def match_of(level, player, against=None, rule="safe", estimate=True):
    return Match(
        **vars(Match.checked(level, player, against, rule, None, 3)) | {"estimate": estimate}
    )


def width(interval):
    return interval[1] - interval[0]


@pytest.mark.parametrize(
    ("level", "player", "rule", "games"),
    [
        ("7x6/10", "fast", "any", 20_000),
        ("9x9/16", "strong", "safe", 1500),
        ("4x4/4", choose, "safe", 500),
        ("3x3/2", "random", "safe", 500),
    ],
)
def test_the_estimate_agrees_with_the_plain_wins_and_is_narrower(level, player, rule, games):
    (totals,) = play_chunk(match_of(level, player, rule=rule), 0, games)
    (plain,) = play_chunk(match_of(level, player, rule=rule, estimate=False), 0, games)
    assert (totals.wins, totals.guesses, totals.digest) == (plain.wins, plain.guesses, plain.digest)
    estimate, wins = estimates_of((totals,))["win_rate"], wilson_interval(plain.wins, games)
    assert wins[0] < estimate.value < wins[1]
    assert width(estimate.interval) < 0.95 * width(wins)


def test_forced_guesses_count_for_exactly_their_chance():
    for player in ("fast", "strong", choose):
        (totals,) = play_chunk(match_of("2x2/1", player), 0, 20)
        assert estimates_of((totals,))["win_rate"].value == pytest.approx(1 / 3)


def test_the_sums_do_not_depend_on_the_chunks():
    match = match_of("6x6/8", "strong", "fast")
    whole = play_chunk(match, 0, 60)
    parts = zip(play_chunk(match, 0, 23), play_chunk(match, 23, 37), strict=True)
    assert estimates_of(tuple(one + two for one, two in parts)) == estimates_of(whole)


def test_a_run_goes_on_from_its_checkpoint_and_no_other(cli, tmp_path):
    common = "bench", "6x6/8", "--against", "fast", "--seed", 1, "--jobs", 1, "--json"
    saved = "--checkpoint", tmp_path / "run.json"
    cli(*common, *saved, "--estimate", "--games", 20)
    resumed = json.loads(cli(*common, *saved, "--estimate", "--games", 50).stdout)["estimate"]
    assert resumed == json.loads(cli(*common, "--estimate", "--games", 50).stdout)["estimate"]
    rates = [resumed[name]["value"] for name in ("win_rate", "against", "difference")]
    assert rates[0] - rates[1] == pytest.approx(rates[2])
    assert "estimate True" in cli(*common, *saved, "--games", 50).stderr
