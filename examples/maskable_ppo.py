"""Train Stable-Baselines3's MaskablePPO with a small convolutional net.

It needs `pip install sb3-contrib`, which brings PyTorch.
"""

import argparse

import gymnasium
import numpy as np
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

from sapper.env import OneHot

ID = "sapper.env:Minesweeper-v0"
CHANNELS = 32


class CellFeatures(BaseFeaturesExtractor):
    """Padded 3x3 convolutions, which keep the board's size."""

    def __init__(self, observation_space):
        planes, rows, cols = observation_space.shape
        super().__init__(observation_space, CHANNELS * rows * cols)
        layers = []
        for inputs in (planes, CHANNELS, CHANNELS):
            layers += [nn.Conv2d(inputs, CHANNELS, 3, padding=1), nn.ReLU()]
        self.layers = nn.Sequential(*layers, nn.Flatten())

    def forward(self, observations):
        return self.layers(observations)


class CellPolicy(MaskableActorCriticPolicy):
    """Scores every cell with the same weights, so that what is learnt in one place holds in all."""

    def __init__(self, observation_space, action_space, lr_schedule):
        super().__init__(
            observation_space,
            action_space,
            lr_schedule,
            net_arch=[],
            features_extractor_class=CellFeatures,
        )
        shape = CHANNELS, *observation_space.shape[1:]
        self.action_net = nn.Sequential(
            nn.Unflatten(1, shape), nn.Conv2d(CHANNELS, 1, 1), nn.Flatten()
        )
        self.optimizer = self.optimizer_class(self.parameters(), lr_schedule(1))


def win_rate(model, level, games):
    """Play one game on each of the same unseen boards."""
    env, wins = OneHot(gymnasium.make(ID, level=level)), 0
    for game in range(games):
        observation, info = env.reset(seed=1_000_000 + game)
        while "is_success" not in info:
            mask = info["action_mask"].astype(np.bool_)
            action, _ = model.predict(observation, action_masks=mask, deterministic=True)
            observation, _, _, _, info = env.step(int(action))
        wins += info["is_success"]
    return wins / games


def main():
    parser = argparse.ArgumentParser(description="Learn Minesweeper with MaskablePPO.")
    parser.add_argument("--level", default="6x6/4")
    parser.add_argument("--steps", type=int, default=100_000, help="moves to learn from")
    parser.add_argument("--games", type=int, default=500, help="games to judge the net by")
    options = parser.parse_args()
    # Stable-Baselines3 batches single environments by itself.
    envs = make_vec_env(ID, 32, seed=0, env_kwargs={"level": options.level}, wrapper_class=OneHot)
    # A move is judged almost wholly by what it does at once, hence the low gamma.
    model = MaskablePPO(
        CellPolicy, envs, 1e-3, n_steps=32, batch_size=128, n_epochs=3, gamma=0.3, seed=0
    )
    print(f"untrained wins {win_rate(model, options.level, options.games):.1%}", flush=True)
    model.learn(options.steps)
    print(f"trained wins {win_rate(model, options.level, options.games):.1%}")


if __name__ == "__main__":
    main()
