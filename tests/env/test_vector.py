import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from sapper import InvalidArgument, LimitExceeded
from sapper.env import MinesweeperVectorEnv, OneHot, VectorOneHot

ID = "sapper.env:Minesweeper-v0"


def pair(count=6, autoreset=AutoresetMode.NEXT_STEP, **settings):
    """The batched environment, and Gymnasium's own batch of single ones."""
    native = gymnasium.make_vec(ID, count, autoreset_mode=autoreset, **settings)
    singles = gymnasium.make_vec(ID, count, "sync", {"autoreset_mode": autoreset}, **settings)
    assert isinstance(native, MinesweeperVectorEnv)
    return native, singles


def assert_same(ours, theirs):
    info = dict(ours[-1])
    if not np.any(info.get("_is_success", True)):  # Gymnasium leaves out a key that no game has
        assert not info.pop("is_success").any()
        del info["_is_success"]
    assert data_equivalence((*ours[:-1], info), theirs, exact=True)


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize("mode", ["classic", "no-guess", "fair"])
def test_it_agrees_with_single_environments_step_for_step(mode, autoreset):
    settings = {"level": "5x4/3", "first_click": "any", "mode": mode, "max_idle_steps": 4}
    native, singles = pair(6, autoreset, **settings)
    assert native.action_space == singles.action_space
    assert native.observation_space == singles.observation_space
    assert_same(native.reset(seed=7), singles.reset(seed=7))
    endings = set()
    for actions in np.random.default_rng(0).integers(20, size=(200, 6)):
        result = native.step(actions)
        assert_same(result, singles.step(actions))
        ended = result[2] | result[3]
        endings |= set(result[1][ended])
        if autoreset is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                native.step(actions)
            ours, theirs = (it.reset(options={"reset_mask": ended}) for it in (native, singles))
            assert ours[0].tolist() == theirs[0].tolist()
            assert (ours[1]["action_mask"] == theirs[1]["action_mask"])[ended].all()
    assert endings == {1, -1, -0.01}


def test_seeds_and_time_limits_work_as_in_single_environments():
    native, singles = pair(3, level="expert", max_episode_steps=2)
    for seed in ([5, 1, 5], None, [None, 9, None]):
        assert_same(native.reset(seed=seed), singles.reset(seed=seed))
        for action in range(7):
            ours, theirs = native.step([action] * 3), singles.step([action] * 3)
            assert data_equivalence(ours[:4], theirs[:4], exact=True)


def test_unseeded_games_differ():
    envs = gymnasium.make_vec(ID, 8, level="expert", first_click="opening")
    envs.reset()
    assert len(set(map(bytes, envs.step([200] * 8)[0]))) == 8


@pytest.mark.parametrize("autoreset", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_arrays_once_returned_stay_as_they_are(autoreset):
    envs = gymnasium.make_vec(ID, 16, level="4x4/3", autoreset_mode=autoreset)
    results, copies = [envs.reset(seed=0)], []
    for actions in np.random.default_rng(0).integers(16, size=(30, 16)):
        copies.append(copy.deepcopy(results[-1]))
        results.append(envs.step(actions))
    envs.reset()
    assert data_equivalence(results[:-1], copies, exact=True)


@pytest.mark.parametrize(
    "actions", [[0, 81], [-1, 0], [0], [0.0, 1.0], [[0], [1]], [0, [1]], None, [0, 2**70]]
)
def test_bad_actions_are_refused_and_no_game_moves(actions):
    envs = gymnasium.make_vec(ID, 2)
    envs.reset(seed=0)
    with pytest.raises(InvalidArgument, match="action"):
        envs.step(actions)
    assert envs.action_masks().all()


def test_other_bad_arguments_are_refused():
    envs = gymnasium.make_vec(ID, 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    for arguments in ({"seed": [1]}, {"seed": -1}, {"options": {"reset_mask": [1, 0]}}):
        with pytest.raises(InvalidArgument):
            envs.reset(**arguments)
    for settings in ({"num_envs": 0}, {"autoreset_mode": "later"}):
        with pytest.raises(InvalidArgument):
            gymnasium.make_vec(ID, **settings)
    with pytest.raises(LimitExceeded):
        gymnasium.make_vec(ID, 10**12)


def test_requests_are_answered_for_each_game():
    native, singles = pair(4, render_mode="ansi", first_click="opening")
    for envs in (native, singles):
        envs.reset(seed=0)
        envs.step([0, 10, 20, 30])
    assert native.render() == singles.render()
    assert tuple(native.positions) == singles.get_attr("position")
    assert (native.action_masks() == singles.call("action_masks")).all()
    assert (native.mine_probabilities() == singles.call("mine_probabilities")).all()
    assert (native.best_actions("fast") == singles.call("best_action", "fast")).all()


def test_the_bot_can_drive_a_batch_under_gymnasiums_wrappers():
    envs = RecordEpisodeStatistics(gymnasium.make_vec(ID, 4, level="5x5/4", mode="no-guess"))
    envs.reset(seed=0)
    for _ in range(60):
        envs.step(envs.unwrapped.best_actions("fast"))
    assert len(envs.return_queue) > 10
    assert min(envs.return_queue) >= 1


def test_one_hot_planes_match_those_of_single_environments():
    native = VectorOneHot(gymnasium.make_vec(ID, 3))
    singles = gymnasium.make_vec(ID, 3, "sync", wrappers=[OneHot])
    assert native.observation_space == singles.observation_space
    assert_same(native.reset(seed=0), singles.reset(seed=0))
    assert_same(native.step([1, 2, 3]), singles.step([1, 2, 3]))
