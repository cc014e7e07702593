import json
import random
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import pytest

import sapper
from bot_weights.training_data import spots_revealed
from examples.safest_bot import choose
from sapper import Game, InvalidArgument, ParseError, SapperError, run_bench
from sapper.bench.results import paired_interval, wilson_interval
from sapper.bot.players import Player
from sapper.bot.selfplay import simulator_for
from sapper.rules.grid import cell_at
from sapper.rules.kernel.rng import child_seed
from sapper.rules.level import Level

LEVEL = "8x8/12"


def outcome(result):
    return result.games, result.wins, result.guesses_per_game, result.signature


def play(level, pick, seed, first_click="safe"):
    """A game, and its guesses: each with the position in which it was made."""
    game, guesses = Game(level, seed, first_click), []
    while game.status in ("ready", "playing"):
        position = game.position
        cell = pick(position)
        if game.status == "playing" and cell not in sapper.analyze(position).safe:
            guesses.append((position, cell))
        game.reveal(cell)
    return game, guesses


@pytest.mark.parametrize(
    ("player", "level", "rule", "games"),
    [
        *((player, LEVEL, "safe", 40) for player in (Player.FAST, Player.STRONG)),
        *((player, "expert", "opening", 4) for player in (Player.FAST, Player.STRONG)),
        (Player.DEEP, "5x4/5", "safe", 6),
    ],
)
def test_a_bench_game_is_best_move_on_each_position(player, level, rule, games):
    wins = guess_count = 0
    for seed in (child_seed(7, index) for index in range(games)):
        game, guesses = play(level, lambda it: sapper.best_move(it, player, rule).cell, seed, rule)
        spots = spots_revealed(simulator_for(level, player, rule), seed)
        trace = (cell_at(spot, Level.parse(level).cols) for spot in spots)
        twin, twin_guesses = play(level, lambda _, trace=trace: next(trace), seed, rule)
        # Proved moves may come in another order, but every guess is made on the same position.
        assert twin_guesses == guesses
        assert (twin.position, twin.status) == (game.position, game.status)
        wins += game.status == "won"
        guess_count += len(guesses)
    result = run_bench(level, player, games, seed=7, first_click=rule)
    assert (result.wins, result.guesses_per_game) == (wins, guess_count / games)


def test_a_python_bot_plays_the_same_boards():
    games = [play(LEVEL, choose, child_seed(7, index)) for index in range(30)]
    result = run_bench(LEVEL, "examples.safest_bot:choose", 30, seed=7)
    assert result.wins == sum(game.status == "won" for game, _ in games)
    assert result.guesses_per_game == sum(len(guesses) for _, guesses in games) / 30
    assert outcome(run_bench(LEVEL, choose, 30, seed=7)) == outcome(result)


def test_the_result_depends_on_the_seed_and_not_on_the_workers():
    result = run_bench(LEVEL, "fast", 500, seed=1)
    for threads in (1, 7):
        with ThreadPoolExecutor(threads) as pool:
            assert outcome(run_bench(LEVEL, "fast", 500, 1, pool)) == outcome(result)
    assert run_bench(LEVEL, "fast", 500, seed=2).signature != result.signature
    assert run_bench(LEVEL, "fast", 500, seed=1, start=(3, 3)).signature != result.signature
    assert result.interval[0] < result.win_rate == result.wins / 500 < result.interval[1]


def test_a_bot_that_draws_lots_repeats_and_leaves_the_callers_generator_alone():
    def gambler(position):
        return random.choice(sorted(position.hidden))

    state = random.getstate()
    assert outcome(run_bench("4x4/2", gambler, 30, 1)) == outcome(
        run_bench("4x4/2", gambler, 30, 1)
    )
    assert random.getstate() == state


def test_a_run_that_fails_leaves_no_work_queued_on_the_callers_executor():
    futures = []

    class Stuck(Executor):
        def submit(self, *_):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_exception(KeyboardInterrupt())
            return futures[-1]

    with pytest.raises(KeyboardInterrupt):
        run_bench(LEVEL, "fast", 3, executor=Stuck())
    assert [future.cancelled() for future in futures] == [False, True, True]


def test_two_players_on_the_same_boards():
    both = run_bench("4x4/2", "fast", 200, seed=1, against="random")
    assert outcome(both) == outcome(run_bench("4x4/2", "fast", 200, seed=1))
    assert outcome(both.against) == outcome(run_bench("4x4/2", "random", 200, seed=1))
    assert both.difference == pytest.approx(both.win_rate - both.against.win_rate)
    assert 0 < both.difference_interval[0] < both.difference < both.difference_interval[1]
    itself = run_bench(LEVEL, "fast", 200, seed=1, against="fast")
    assert itself.difference == 0
    assert 0 < itself.difference_interval[1] < 0.01


def test_wilson_intervals():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_the_paired_interval_covers_the_truth_nineteen_times_in_twenty():
    rng, hits = random.Random(1), 0
    for _ in range(2000):
        boards = rng.choices("ab=", [0.08, 0.05, 0.87], k=200)
        low, high = paired_interval(boards.count("a"), boards.count("b"), 200)
        hits += low <= 0.03 <= high
    assert 0.935 < hits / 2000 < 0.97


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (lambda _: (0, 0), r"illegal move on move 2 of the game with seed \d+: .* already open"),
        (lambda _: (-1, 0), "off the board"),
        (lambda _: None, "pair of whole numbers"),
        (lambda _: 1 / 0, r"raised ZeroDivisionError.*test_runner.py, line \d+\) on move 1"),
        (lambda position: position.layout, "raised AttributeError"),
        ("no_such_module:bot", "cannot load"),
        ("json:no_such_function", "has no function"),
        ("no_such_file.py:bot", "there is no file"),
        ("best", "unknown player"),
    ],
)
def test_a_broken_bot_is_reported(bot, words):
    with pytest.raises(SapperError, match=words):
        run_bench(LEVEL, bot, 5, seed=1)


@pytest.mark.parametrize(
    "arguments",
    [
        {"games": 0},
        {"games": 2.5},
        {"level": "2000x2000/9"},
        {"level": "3x3/8", "first_click": "opening"},
        {"start": (8, 0)},
        {"executor": 4},
        {"checkpoint": 4},
    ],
)
def test_bad_arguments(arguments):
    with pytest.raises(SapperError):
        run_bench(**{"level": LEVEL, "player": "fast", "games": 5} | arguments)


def test_a_checkpoint_goes_on_with_its_own_seed(tmp_path):
    path = tmp_path / "run.json"
    seed = run_bench(LEVEL, "fast", 40, checkpoint=path).seed
    resumed = run_bench(LEVEL, "fast", 100, checkpoint=path)
    assert outcome(resumed) == outcome(run_bench(LEVEL, "fast", 100, seed))
    assert run_bench(LEVEL, "fast", 100, checkpoint=path) == resumed


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 2}, "seed 1, not 2"),
        ({"player": "strong"}, "players"),
        ({"against": "strong"}, "players"),
        ({"level": "expert"}, "level"),
        ({"games": 9}, "already holds 10"),
    ],
)
def test_a_checkpoint_of_another_run_is_refused(tmp_path, change, words):
    path = tmp_path / "run.json"
    arguments = {"level": LEVEL, "player": "fast", "games": 10, "seed": 1, "checkpoint": path}
    run_bench(**arguments)
    before = path.read_bytes()
    with pytest.raises(InvalidArgument, match=words):
        run_bench(**arguments | change)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "kind", "words"),
    [
        ({"format": "notes"}, ParseError, "not a bench checkpoint"),
        ({"version": 2}, ParseError, "version 2"),
        ({"totals": [{"games": -1}]}, ParseError, "damaged"),
        ({"settings": None}, ParseError, "damaged"),
        ({"probe": [1]}, InvalidArgument, "moves differently"),
        ({"signatures": {"fast": "0"}}, InvalidArgument, "moves differently"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_alone(tmp_path, change, kind, words):
    path = tmp_path / "run.json"
    run_bench(LEVEL, "fast", 10, checkpoint=path)
    text = json.dumps(json.loads(path.read_text()) | change)
    path.write_text(text)
    with pytest.raises(kind, match=words):
        run_bench(LEVEL, "fast", 20, checkpoint=path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("player", "change", "goes_on"),
    [
        ("fast", {"games": 10**7}, True),
        ("strong", {}, True),
        ("strong", {"games": 0, "wins": 0, "sole_wins": 0, "guesses": 0, "digest": 0}, True),
        ("strong", {"digest": 1}, False),
        ("strong", {"games": 10**7}, False),
    ],
)
def test_a_checkpoint_without_signatures_goes_on_if_its_player_is_known(
    tmp_path, player, change, goes_on
):
    path = tmp_path / "run.json"
    run_bench(LEVEL, player, 60, checkpoint=path)
    saved = json.loads(path.read_text())
    del saved["signatures"]
    saved["totals"][0] |= change
    path.write_text(json.dumps(saved))
    games = saved["totals"][0]["games"] + 1
    if goes_on:
        assert run_bench(LEVEL, player, games, checkpoint=path).games == games
    else:
        with pytest.raises(InvalidArgument, match="moves differently"):
            run_bench(LEVEL, player, games, checkpoint=path)
