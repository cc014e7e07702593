"""What Gymnasium's own environments do, and so what its users' code relies on."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from sapper.env import OneHot, VectorOneHot

ID = "sapper.env:Minesweeper-v0"
SETTINGS = {"level": "expert", "first_click": "opening"}


@pytest.fixture(params=["single", "batch"])
def env(request):
    if request.param == "single":
        return gymnasium.make(ID, **SETTINGS)
    return gymnasium.make_vec(ID, 2, **SETTINGS)


def episodes(env, seed=None):
    """What the first move shows, in three episodes."""
    seen = []
    for each in (seed, None, None):
        env.reset(seed=each)
        seen.append(env.step(np.full(env.action_space.shape, 200)[()])[0].tobytes())
    return seen


def test_the_seed_that_was_drawn_repeats_the_episodes(env):
    first = episodes(env)
    assert episodes(env, env.np_random_seed) == first
    assert len(set(first)) == 3


def test_an_assigned_generator_takes_over(env):
    episodes(env, 1)
    runs = []
    for seed in (5, 5, 6):
        env.np_random = np.random.default_rng(seed)
        runs.append(episodes(env))
    assert runs[0] == runs[1] != runs[2]
    assert env.np_random_seed == -1


def test_call_and_get_attr_answer_as_for_single_environments():
    settings = {"level": "5x4/3", "render_mode": "ansi"}
    batches = gymnasium.make_vec(ID, 3, **settings), gymnasium.make_vec(ID, 3, "sync", **settings)
    for envs in batches:
        envs.reset(seed=4)
        envs.step(np.array([6, 7, 8]))
    for name in ("position", "level", "np_random_seed", "action_space", "observation_space"):
        assert batches[0].get_attr(name) == batches[1].get_attr(name), name
    for call in (["action_masks"], ["render"], ["mine_probabilities", 60], ["best_action", "fast"]):
        assert data_equivalence(*(envs.call(*call) for envs in batches), exact=True), call
    with pytest.raises(AttributeError, match="no attribute 'gravity'"):
        batches[0].get_attr("gravity")


def test_one_hot_under_same_step_covers_the_final_observations():
    ours = VectorOneHot(gymnasium.make_vec(ID, 8, autoreset_mode="SameStep", level="4x3/4"))
    theirs = gymnasium.make_vec(
        ID, 8, "sync", {"autoreset_mode": "SameStep"}, [OneHot], level="4x3/4"
    )
    finals = 0
    for envs in (ours, theirs):
        envs.reset(seed=0)
    for action in range(12):
        one, other = (envs.step(np.full(8, action)) for envs in (ours, theirs))
        assert data_equivalence(one[0], other[0], exact=True)
        assert data_equivalence(one[-1].get("final_obs"), other[-1].get("final_obs"), exact=True)
        finals += "final_obs" in one[-1]
    assert finals
