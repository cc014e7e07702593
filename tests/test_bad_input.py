"""Whatever a public function is handed, it gives the right result or the right error."""

import math
import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import sapper
from sapper import (
    Game,
    InvalidArgument,
    Layout,
    Level,
    LimitExceeded,
    Move,
    ParseError,
    Position,
    Replay,
    SapperError,
    Undecided,
)
from sapper.bench.bots import BotFailed
from sapper.env import MinesweeperEnv, MinesweeperVectorEnv

LAYOUT = Layout.parse("S..*\n....\n..*.")
POSITION = Position.parse("....\n.21.\n....", 2)
REPLAY = Replay(LAYOUT, [Move("reveal", (2, 3))], 0)

VALUES = {
    "True": True,
    "-1": -1,
    "0": 0,
    "1.5": 1.5,
    "nan": math.nan,
    "inf": math.inf,
    "huge": 10**400,
    "complex": 1j,
    "half": Fraction(1, 2),
    "decimal": Decimal(1),
    "int64": np.int64(1),
    "uint8": np.uint8(3),
    "float32": np.float32(1),
    "np.True": np.True_,
    "scalar-array": np.array(3),
    "pair-array": np.ones(2, int),
    "matrix": np.eye(2),
    "no-text": "",
    "x": "x",
    "nul": "\0",
    "surrogate": "\ud800",
    "bytes": b"ab",
    "None": None,
    "empty": (),
    "single": (1,),
    "pair": (1, 1),
    "triple": [1, 1, 1],
    "dict": {1: 2},
    "object": object(),
    "function": len,
    "layout": LAYOUT,
    "position": POSITION,
    "replay": REPLAY,
}
# Where one of these is taken, it must give just what its plain form gives.
PLAIN = {
    "half": 0.5,
    "int64": 1,
    "uint8": 3,
    "float32": 1.0,
    "np.True": True,
    "scalar-array": 3,
    "pair-array": (1, 1),
}


def takes(names="", outcome=None):
    """The values that work as an argument, or that raise `outcome`. The rest are invalid."""
    assert set(names.split()) <= VALUES.keys()
    return dict.fromkeys(names.split(), outcome)


WORD = takes()  # of a fixed list, which none of the values is in
NONE = takes("None")
POSITIVE = takes("int64 uint8 scalar-array")
COUNT = POSITIVE | takes("0")
SIZE = POSITIVE | takes("huge", LimitExceeded)
SEED = COUNT | NONE
CELL = takes("pair pair-array")
SECONDS = takes("0 1.5 half int64 uint8 float32")
TIMEOUT = SECONDS | takes("True inf huge")
TEXT = takes("no-text x nul surrogate")
BOARD_TEXT = dict.fromkeys(TEXT, ParseError)
A_POSITION = ((POSITION, takes("position")),)
BOT = takes("function", BotFailed)  # `len` can be called, but not on a position


def new_game(*arguments):
    game = Game(*arguments)
    return game, game.seed


def replay_with(undos, clicks, rule, mode, player):
    return Replay(
        LAYOUT, [], 0, undos=undos, clicks=clicks, first_click=rule, mode=mode, player=player
    )


def play(kind, cell):
    game = Game("beginner", 1)
    return game.play(kind, cell), game.moves


def sample(seed):
    return sapper.analyze(POSITION, timeout=60).sample(seed)


def one_step(level, reward, limit, render):
    env = MinesweeperEnv(level, progress_reward=reward, max_idle_steps=limit, render_mode=render)
    env.reset(seed=1)
    return env.step(0)


def batch_step(count, seed, options):
    envs = MinesweeperVectorEnv(count)
    envs.reset(seed=seed, options=options)
    return envs.step([0] * envs.num_envs)


def bench(level, player, games, seed, executor, rule, start, against, path):
    options = {"first_click": rule, "start": start, "against": against, "checkpoint": path}
    result = sapper.run_bench(level, player, games, seed, executor, **options)
    return result.games, result.seed, result.signature


# For each argument of each function: a value that works, and what becomes of the others.
CALLS = {
    Level: ((3, SIZE), (3, SIZE), (1, COUNT)),
    Level.parse: (("expert", WORD),),
    Layout.from_mines: (([(0, 0)], takes("empty")), (3, SIZE), (3, SIZE), (None, CELL | NONE)),
    Layout.parse: (("*.", BOARD_TEXT),),
    LAYOUT.with_start: ((None, CELL | NONE),),
    Position.parse: (("1...", BOARD_TEXT), (1, COUNT | NONE)),
    POSITION.with_mine_count: ((1, COUNT),),
    POSITION.neighbors: (((0, 0), CELL),),
    POSITION.__getitem__: (((0, 0), CELL),),
    new_game: (
        ("beginner", takes("layout")),
        (1, SEED),
        ("safe", WORD),
        ("classic", WORD),
        (None, NONE),
        (float, takes("function")),
    ),
    play: (("reveal", WORD), ((0, 0), CELL)),
    Move: (("flag", WORD), ((0, 0), CELL), (0, SECONDS)),
    Replay: ((LAYOUT, takes("layout")), ([], takes("empty")), (0, SECONDS)),
    replay_with: (
        (0, COUNT | takes("huge")),
        ((0, 0, 0), takes("triple")),
        ("safe", WORD),
        ("fair", WORD),
        ("", TEXT),
    ),
    sapper.update_board: (([["1", "1"], ["1", "X"]], takes()), ((0, 0), CELL)),
    sapper.count_adjacent_mines: (([(0, 0)], takes("empty")), (3, SIZE), (3, SIZE)),
    sapper.analyze: (*A_POSITION, (False, takes("True 0 np.True")), (60, TIMEOUT)),
    sample: ((1, SEED),),
    sapper.explain: (*A_POSITION, (60, TIMEOUT | takes("0", Undecided))),
    sapper.hint: (*A_POSITION, ("safe", WORD), (60, TIMEOUT)),
    sapper.best_move: (*A_POSITION, ("fast", WORD), ("safe", WORD)),
    sapper.generate: (("beginner", WORD), ((0, 0), CELL), (1, SEED), (None, NONE), (60, TIMEOUT)),
    sapper.grade: ((LAYOUT, takes("layout")), (None, CELL | NONE), (60, TIMEOUT)),
    one_step: (
        ("beginner", WORD),
        (1, SECONDS | takes("True -1")),
        (1, POSITIVE | takes("huge None")),
        ("ansi", NONE),
    ),
    batch_step: ((2, SIZE), (1, SEED | CELL | takes("huge")), (None, takes("None dict"))),
    sapper.load: ((LAYOUT.code, takes()),),
    sapper.save: ((LAYOUT, takes("layout position replay")), ("board.txt", takes("x"))),
    sapper.review: ((REPLAY, takes("replay")), (60, TIMEOUT)),
    bench: (
        ("3x3/1", WORD),
        ("random", BOT),
        (2, SIZE),
        (1, SEED),
        (None, NONE),
        ("safe", WORD),
        (None, CELL | NONE),
        (None, BOT | NONE),
        (None, takes("None x")),
    ),
}


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__qualname__)
def test_each_value_of_each_argument(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    good = [value for value, _ in CALLS[function]]

    def call(place, value):
        try:
            return None, function(*good[:place], value, *good[place + 1 :])
        except SapperError as error:
            return type(error), error

    for place, (usual, outcomes) in enumerate(CALLS[function]):
        assert call(place, usual)[0] is None
        for name, value in VALUES.items():
            error, result = call(place, value)
            assert error is outcomes.get(name, InvalidArgument), (place, name, result)
            if error is None and name in PLAIN:
                assert repr(result) == repr(call(place, PLAIN[name])[1]), (place, name)


def test_a_word_is_not_taken_for_true():
    with pytest.raises(sapper.InvalidArgument, match="trust_flags must be True or False"):
        sapper.analyze(POSITION, "no")


def test_a_game_in_place_of_its_position_is_told_what_to_pass():
    with pytest.raises(sapper.InvalidArgument, match=r"not Game: pass its \.position"):
        sapper.analyze(Game("beginner"))


def test_an_error_keeps_its_place_in_another_process():
    with pytest.raises(sapper.ParseError) as caught:
        Position.parse("1x")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.line, error.column) == (str(caught.value), 1, 2)


def test_a_pickled_analysis_stays_read_only():
    analysis = pickle.loads(pickle.dumps(sapper.analyze(POSITION, timeout=60)))
    assert analysis.safe == {(0, 3), (1, 3), (2, 3)}
    assert not analysis.probabilities.flags.writeable
