import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from sapper import Game, InvalidArgument, SapperError, best_move, grade
from sapper.env import OneHot
from tests import oracle

ID = "sapper.env:Minesweeper-v0"
MODES = ["classic", "no-guess", "fair"]


def make(level="beginner", seed=0, **settings):
    env = gymnasium.make(ID, level=level, **settings).unwrapped
    env.reset(seed=seed)
    return env


def begun(level="beginner", seed=0, **settings):
    """An environment after action 0, and the layout that it must then hold."""
    env, game = make(level, seed, **settings), Game(level, seed=seed)
    game.reveal((0, 0))
    return env, game.layout, env.step(0)


def action_of(cell, env):
    return cell[0] * env.level.cols + cell[1]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_gymnasium_finds_nothing_to_warn_of(mode, render_mode):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(ID, mode=mode, render_mode=render_mode).unwrapped)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("first_click", ["safe", "opening", "any"])
def test_an_episode_is_the_game_of_the_same_seed(mode, first_click):
    random = np.random.default_rng(0)
    for seed in range(40):
        settings = {"first_click": first_click, "mode": mode}
        env, game = make("6x4/5", seed, **settings), Game("6x4/5", seed=seed, **settings)
        terminated = False
        while not terminated:
            action = random.choice(np.flatnonzero(env.action_masks()))
            seen, _, terminated, truncated, info = env.step(action)
            game.reveal(divmod(action, 6))
            clues = game.position.clues
            assert seen.ravel().tolist() == [clues.get(cell, 9) for cell in oracle.cells(4, 6)]
            assert info["action_mask"].tolist() == (seen == 9).ravel().tolist()
            assert env.position == game.position
            assert (terminated, truncated) == (game.status != "playing", False)
            assert info.get("is_success") == {"won": True, "lost": False}.get(game.status)


def test_the_seed_decides_every_later_episode():
    def first_sights(seed):
        env = make("expert", seed, first_click="opening")
        return [(env.step(200)[0].tobytes(), env.reset())[0] for _ in range(5)]

    assert first_sights(2**70 + 1) == first_sights(2**70 + 1)
    assert len({*first_sights(1), *first_sights(2), *first_sights(None), *first_sights(None)}) == 20


@pytest.mark.parametrize(
    ("settings", "win", "loss", "progress", "idle"),
    [
        ({}, 1, -1, 0.1, -0.01),
        ({"win_reward": 5, "loss_reward": 0, "progress_reward": 2, "idle_reward": -3}, 5, 0, 2, -3),
    ],
)
def test_rewards(settings, win, loss, progress, idle):
    env, layout, (seen, reward, *_) = begun(**settings)
    assert reward == pytest.approx(progress * (seen < 9).sum() / 71)
    assert env.step(0)[1] == idle
    assert copy.deepcopy(env).step(action_of(layout.mines[0], env))[1] == loss
    while safe := sorted(env.position.hidden - set(layout.mines)):
        reward = env.step(action_of(safe[0], env))[1]
    assert reward == win


@pytest.mark.parametrize(("settings", "limit"), [({}, 81), ({"max_idle_steps": 3}, 3)])
def test_idle_actions_change_nothing_and_end_the_episode(settings, limit):
    env, _, (before, *_) = begun(**settings)
    for count in range(1, limit + 1):
        seen, _, terminated, truncated, info = env.step(0)
        assert (seen.tolist(), terminated, truncated) == (before.tolist(), False, count == limit)
    assert info["is_success"] is False
    with pytest.raises(ResetNeeded):
        env.step(1)


@pytest.mark.parametrize("action", [-1, 81, 2**80, 1.0, "1", None, (0, 0), np.array([1, 2])])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = make()
    with pytest.raises(InvalidArgument, match="action"):
        env.step(action)
    assert env.action_masks().all()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"level": "huge"}, "unknown level"),
        ({"mode": "kind"}, "unknown mode"),
        ({"levle": "expert"}, "unknown setting 'levle'"),
        ({"level": "4x4/10", "first_click": "opening"}, "room for 7 mines"),
        ({"level": "2000x2000/9", "mode": "fair"}, "1,000,000"),
        ({"win_reward": float("nan")}, "win_reward"),
        ({"loss_reward": "-1"}, "loss_reward"),
        ({"max_idle_steps": 0}, "max_idle_steps"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, message):
    with pytest.raises(SapperError, match=message):
        gymnasium.make(ID, **settings)


def test_nothing_works_before_a_reset():
    env = gymnasium.make(ID).unwrapped
    for use in (lambda: env.step(0), env.action_masks, env.mine_probabilities, env.best_action):
        with pytest.raises(ResetNeeded):
            use()


def test_a_pickled_environment_plays_on_by_itself():
    env, layout, (before, *_) = begun()
    other = pickle.loads(pickle.dumps(env))
    assert other.step(action_of(layout.mines[0], env))[2]
    assert env.step(0)[0].tolist() == before.tolist()
    other.reset()
    env.reset()
    assert other.step(40)[0].tolist() == env.step(40)[0].tolist()


def test_probabilities_and_the_bot_work_from_the_position():
    for seed in range(20):
        env, _, (_, _, terminated, *_) = begun("4x4/4", seed)
        expected = np.zeros((4, 4))
        for cell, chance in oracle.chances(env.position).items():
            expected[cell] = chance
        assert env.mine_probabilities() == pytest.approx(expected)
        if not terminated:
            assert divmod(env.best_action("fast"), 4) == best_move(env.position, "fast").cell


@pytest.mark.parametrize("wanted", ["easy", "hard"])
def test_the_bot_wins_a_no_guess_episode_of_the_grade_asked_for(wanted):
    settings = {"mode": "no-guess", "grade": wanted}
    env, game = make(**settings), Game("beginner", seed=0, **settings)
    info = {}
    while "is_success" not in info:
        action = env.best_action()
        info = env.step(action)[4]
        game.reveal(divmod(action, 9))
    assert (info["is_success"], env.position, grade(game.layout)) == (True, game.position, wanted)


def test_rendering_shows_the_mines_only_after_a_loss():
    text, layout, _ = begun("4x3/5", render_mode="ansi")
    image, *_ = begun("4x3/5", render_mode="rgb_array")
    game = Game(layout.with_start((0, 0)))
    for _ in range(2):
        assert text.render() == f"{game}\n"
        tiles = image.render().reshape(3, 24, 4, 24, 3).swapaxes(1, 2).reshape(12, -1)
        looks = set(zip(str(game).replace("\n", ""), map(bytes, tiles), strict=True))
        assert len(looks) == len(dict(looks)) == len(set(map(bytes, tiles)))
        if game.reveal(layout.mines[0]):
            for env in (text, image):
                env.step(action_of(layout.mines[0], env))
    assert "X" in text.render()


def test_one_hot_planes():
    env = OneHot(gymnasium.make(ID, level="expert"))
    env.reset(seed=3)
    planes = env.step(0)[0]
    assert planes in env.observation_space
    assert planes.shape == (10, 16, 30)
    assert (planes.sum(0) == 1).all()
    assert planes.argmax(0).tolist() == begun("expert", 3)[2][0].tolist()
    assert isinstance(gymnasium.make(env.spec), OneHot)


def test_without_gymnasium_the_error_says_what_to_install():
    code = "import sys; sys.modules['gymnasium'] = None; import sapper.env"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert "pip install '.[gym]'" in result.stderr
