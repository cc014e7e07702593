import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from examples.safest_bot import choose
from sapper import InvalidArgument
from sapper.bench.match import Match, play_chunk
from sapper.bench.results import estimates_of, wilson_interval
from sapper.bench.runner import RunningMatch
from sapper.bench.workers import Workers


def match_of(level, player, against=None, rule="safe", estimate=True):
    return replace(Match.checked(level, player, against, rule, None, 3), estimate=estimate)


def width(interval):
    return interval[1] - interval[0]


@pytest.mark.parametrize(
    ("level", "player", "rule", "games"),
    [
        ("7x6/10", "fast", "any", 10_000),
        ("8x8/12", "strong", "safe", 600),
        ("4x4/4", choose, "safe", 500),
        ("3x3/2", "random", "safe", 500),
    ],
)
def test_the_estimate_agrees_with_the_plain_wins_and_is_narrower(level, player, rule, games):
    (totals,) = play_chunk(match_of(level, player, rule=rule), range(games))
    (plain,) = play_chunk(match_of(level, player, rule=rule, estimate=False), range(games))
    assert (totals.wins, totals.guesses, totals.digest) == (plain.wins, plain.guesses, plain.digest)
    estimate, wins = estimates_of((totals,))["win_rate"], wilson_interval(plain.wins, games)
    assert wins[0] < estimate.value < wins[1]
    assert width(estimate.interval) < 0.95 * width(wins)


def test_forced_guesses_count_for_exactly_their_chance():
    for player in ("fast", "strong", choose):
        (totals,) = play_chunk(match_of("2x2/1", player), range(20))
        assert estimates_of((totals,))["win_rate"].value == pytest.approx(1 / 3)


def test_the_sums_do_not_depend_on_the_chunks():
    match = match_of("6x6/8", "strong", "fast")
    whole = play_chunk(match, range(60))
    parts = zip(play_chunk(match, range(23)), play_chunk(match, range(23, 60)), strict=True)
    assert estimates_of(tuple(one + two for one, two in parts)) == estimates_of(whole)


def test_a_run_goes_on_from_its_checkpoint_and_no_other(cli, tmp_path):
    match, path = match_of("6x6/8", "strong", "fast"), tmp_path / "run.json"
    with ThreadPoolExecutor(1) as pool:
        RunningMatch(match, 20, path, False).play(Workers(pool, lambda: 1))
    with pytest.raises(InvalidArgument, match="estimate True"):
        RunningMatch(replace(match, estimate=False), 50, path, False)
    options = "--against", "fast", "--games", 50, "--jobs", 1, "--checkpoint", path
    resumed = json.loads(cli("bench", "6x6/8", *options, "--estimate", "--json").stdout)["estimate"]
    whole = estimates_of(play_chunk(match, range(50)))
    assert {name: it["value"] for name, it in resumed.items()} == {
        name: it.value for name, it in whole.items()
    }
    lead = whole["win_rate"].value - whole["against"].value
    assert whole["difference"].value == pytest.approx(lead)
