"""Whatever a public function is handed, it either works or raises a SapperError."""

import math
import pickle
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import sapper
from sapper import Game, Layout, Level, Move, Position, Replay, SapperError
from sapper.env import MinesweeperEnv, MinesweeperVectorEnv

LAYOUT = Layout.parse("S..*\n....\n..*.")
POSITION = Position.parse("....\n.21.\n....", 2)
REPLAY = Replay(LAYOUT, [Move("reveal", (2, 3))], 0)

NUMBERS = [True, -1, 0, 1.5, math.nan, math.inf, 10**400, 1j, Fraction(1, 2), Decimal(1)]
NUMPY = [np.int64(1), np.uint8(3), np.float32(1), np.True_, np.array(3), np.ones(2, int), np.eye(2)]
TEXTS = ["", "x", "\0", "\ud800", b"ab"]
OTHERS = [None, (), (1,), (1, 1), [1, 1, 1], {1: 2}, object(), len, LAYOUT, POSITION, REPLAY]

# Each function with arguments that work. One at a time is replaced.
CALLS = {
    Level: (3, 3, 1),
    Level.parse: ("expert",),
    Layout.from_mines: ([(0, 0)], 3, 3, None),
    Layout.parse: ("*.",),
    LAYOUT.with_start: (None,),
    Position.parse: ("1.", 1),
    POSITION.with_mine_count: (1,),
    POSITION.neighbors: ((0, 0),),
    POSITION.__getitem__: ((0, 0),),
    Game: ("beginner", 1, "safe", "classic", None, float),
    lambda kind, cell: Game("beginner").play(kind, cell): ("reveal", (0, 0)),
    Move: ("flag", (0, 0), 0),
    Replay: (LAYOUT, [], 0),
    lambda undos, clicks, rule, mode, player: Replay(
        LAYOUT, [], 0, undos=undos, clicks=clicks, first_click=rule, mode=mode, player=player
    ): (0, (0, 0, 0), "safe", "fair", ""),
    sapper.update_board: ([["E", "E"], ["E", "M"]], (0, 0)),
    sapper.count_adjacent_mines: ([(0, 0)], 3, 3),
    sapper.analyze: (POSITION, False, 60),
    lambda seed: sapper.analyze(POSITION, timeout=60).sample(seed): (1,),
    sapper.explain: (POSITION, 60),
    sapper.hint: (POSITION, "safe", 60),
    sapper.best_move: (POSITION, "fast", "safe"),
    sapper.generate: ("beginner", (0, 0), 1, None, 60),
    sapper.grade: (LAYOUT, None, 60),
    lambda level, reward, limit, render: MinesweeperEnv(
        level, win_reward=reward, max_idle_steps=limit, render_mode=render
    ): ("beginner", 1, 1, "ansi"),
    lambda count, seed, options: MinesweeperVectorEnv(count).reset(seed=seed, options=options): (
        2,
        1,
        None,
    ),
    sapper.load: (LAYOUT.code,),
    sapper.save: (LAYOUT, "board.txt"),
    sapper.review: (REPLAY, 60),
    sapper.run_bench: ("3x3/1", "fast", 2, 1, None),
    lambda rule, start, against, path: sapper.run_bench(
        "3x3/1", "random", 1, 1, first_click=rule, start=start, against=against, checkpoint=path
    ): ("safe", None, None, None),
}


@pytest.mark.parametrize("function", CALLS, ids=lambda function: function.__qualname__)
def test_any_argument_works_or_is_refused(function, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    good = CALLS[function]
    function(*good)
    for place in range(len(good)):
        for value in (*NUMBERS, *NUMPY, *TEXTS, *OTHERS):
            with suppress(SapperError):
                function(*good[:place], value, *good[place + 1 :])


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
