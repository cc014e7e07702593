"""Observations as planes of 0 and 1, for convolutional nets."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import VectorEnv, VectorObservationWrapper, VectorWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from sapper.rules.grid import HIDDEN

_VALUES = np.arange(HIDDEN + 1, dtype=np.int8).reshape(-1, 1, 1)


class OneHot(
    gymnasium.ObservationWrapper[NDArray[np.float32], Any, NDArray[np.int8]],
    gymnasium.utils.RecordConstructorArgs,
):
    """Ten planes of float32, channels first: one for each clue, and the last for hidden cells."""

    def __init__(self, env: gymnasium.Env[NDArray[np.int8], Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)
        self.observation_space = _space_of_planes(env.observation_space)

    def observation(self, observation: NDArray[np.int8]) -> NDArray[np.float32]:
        return _planes(observation)


class VectorOneHot(VectorObservationWrapper):  # type: ignore[type-arg, unused-ignore]
    """`OneHot` for a batched environment."""

    def __init__(self, env: VectorEnv[Any, Any, Any]) -> None:
        # The parent would refuse SameStep, since it leaves `final_obs` as it is.
        VectorWrapper.__init__(self, env)
        self.single_observation_space = _space_of_planes(env.single_observation_space)
        self.observation_space = batch_space(self.single_observation_space, env.num_envs)

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, dict[str, Any]]:
        observations, rewards, terminated, truncated, info = super().step(actions)
        if "final_obs" in info:
            last_seen = info["final_obs"].copy()
            for game in np.flatnonzero(info["_final_obs"]):
                last_seen[game] = _planes(last_seen[game])
            info = info | {"final_obs": last_seen}
        return observations, rewards, terminated, truncated, info

    def observations(self, observations: NDArray[np.int8]) -> NDArray[np.float32]:
        return _planes(observations)


def _planes(cells: NDArray[np.int8]) -> NDArray[np.float32]:
    return np.equal(cells[..., None, :, :], _VALUES).astype(np.float32)


def _space_of_planes(cells: gymnasium.Space[Any]) -> gymnasium.Space[Any]:
    return gymnasium.spaces.Box(0, 1, (len(_VALUES), *(cells.shape or ())), np.float32)
