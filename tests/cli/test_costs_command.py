"""`sapper history --costs`, on scripted players whose delays are known."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

import sapper
from sapper import InvalidArgument
from sapper.cli.commands import history, import_
from sapper.store.store import Store
from sapper.store.trainer_log import TrainerLog
from sapper.trainer.mistakes import search_games
from tests.coach.test_timing import timed, won_game
from tests.play.boards import SMALL

won_game = cache(won_game)


@pytest.fixture
def bring(tmp_path):
    """Import replays under a name, each newer than the one before."""
    numbers = count()

    def run(player, replays, **options):
        for replay in replays:
            path = tmp_path / f"{next(numbers)}.json"
            sapper.save(replace(replay, player=player), path)
            import_.run([str(path)], **options)

    return run


@pytest.fixture
def costs(capsys):
    def run(**options):
        capsys.readouterr()
        history.run(costs=True, **options)
        printed = capsys.readouterr().out
        return json.loads(printed) if options.get("as_json") else printed

    return run


def slow_at(theme, seconds, seeds):
    return [timed(won_game(seed), lambda it: seconds * (it.theme == theme)) for seed in seeds]


def blunder():
    game = sapper.Game(SMALL, clock=count().__next__)
    game.reveal((0, 0))
    game.reveal((1, 3))
    return game.replay


def test_the_time_adds_up_and_leads_with_the_known_delay(bring, costs):
    games = slow_at("1-2", 3, range(3))
    bring("Ada", games, as_me=True)
    moves = Counter(move.theme for game in games for move in sapper.review(game).moves)
    first, *others = parts = costs(as_json=True)["time"]
    assert (first["theme"], first["count"]) == ("1-2", moves["1-2"])
    assert first["extra_seconds"] == pytest.approx(3 * moves["1-2"], abs=0.01)
    assert all(it["extra_seconds"] < 0.01 for it in others)
    total = sum(game.seconds for game in games)
    assert sum(it["seconds"] for it in parts) == pytest.approx(total, abs=0.01)
    printed = costs()
    assert f"{moves['1-2']:.1f} s" in printed.partition("1-2 patterns")[2].splitlines()[0]
    assert "`sapper train stretch/1-2`" in printed
    assert "Records in imported replays" in printed


@pytest.mark.parametrize(("before", "now", "trend"), [(3, 0, -1), (3, 2, -1), (0, 3, 1), (3, 3, 0)])
def test_a_clear_change_is_told(bring, costs, before, now, trend):
    bring("Ada", slow_at("1-1", before, range(6)), as_me=True)
    bring("Ada", slow_at("1-1", now, range(6, 12)))
    assert {it["theme"]: it["trend"] for it in costs(as_json=True)["time"]}["1-1"] == trend


def test_a_change_is_given_in_seconds_for_a_board(bring, costs):
    lost = []
    for delay, seeds in ((3, range(6)), (1, range(6, 12))):
        bring("Ada", games := slow_at("1-1", delay, seeds), as_me=True)
        steps = sum(move.theme == "1-1" for game in games for move in sapper.review(game).moves)
        lost.append(f"{delay * steps / len(games):.1f} s")
    assert f"1-1 patterns: the time lost has gone from {lost[0]} to {lost[1]}." in costs()


def test_other_players_count_only_when_asked_for(bring, costs):
    bring("Ada Lovelace", slow_at("1-2", 3, range(3)), as_me=True)
    bring("Bo", [blunder(), *slow_at("1-1", 2, [0])])
    own, theirs = costs(as_json=True), costs(as_json=True, player="bo")
    assert (own["games"], own["missed"], own["time"][0]["theme"]) == (3, [], "1-2")
    assert (theirs["games"], theirs["lost_to_mistakes"]) == (2, 1)
    assert theirs["time"][0]["theme"] == "1-1"
    assert "1 of theirs, and 3 of yours" in costs(player="Bo")
    assert costs(as_json=True, player="ada") == own
    with pytest.raises(InvalidArgument, match="Ada Lovelace, Bo"):
        costs(player="Cy")


def test_only_claimed_replays_give_mistakes_to_train_on(bring):
    def mistakes():
        with Store() as store:
            search_games(log := TrainerLog(store), 10, 60)
            return len(log.mistakes())

    for as_me, wanted in ((None, 0), (True, 1), (False, 0)):
        bring("Bo", [blunder()], as_me=as_me)
        assert mistakes() == wanted


@pytest.mark.parametrize("name", ["", "Anonymous! Press F5 for Setup"])
def test_claiming_a_nameless_replay_claims_no_other(bring, costs, name):
    bring(name, [blunder()])
    bring(name, slow_at("1-2", 0, [0]), as_me=True)
    found = costs(as_json=True)
    assert (found["games"], found["wins"]) == (1, 1)


def test_claimed_replays_count_on_all_levels_and_keep_their_own_records(bring, costs):
    games = slow_at("1-2", 3, range(2))
    bring("Bo", games[:1])
    for as_me, wanted in ((None, []), (True, [(2, 2)]), (False, [])):
        bring("Ada", games, as_me=as_me)
        with Store() as store:
            entries = store.statistics()
            (theirs,) = store.statistics("Bo")
        assert (theirs.games, theirs.best_seconds) == (1, games[0].seconds)
        assert [(it.games, it.wins) for it in entries] == wanted
        assert ("All levels" in costs()) == bool(wanted)
        for entry in entries:
            best = min(game.seconds for game in games)
            assert entry.imported_records[0].value == best
            assert (entry.records, entry.best_seconds) == ((), None)
