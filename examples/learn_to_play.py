"""Learn Minesweeper from rewards alone, with NumPy, in about a minute: python learn_to_play.py

A small net looks at the 7x7 window around a hidden cell and predicts whether revealing it loses.
It plays the cell that it fears least, and learns from what the environment answers.
"""

import argparse

import gymnasium
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

ID, LEVEL = "sapper.env:Minesweeper-v0", "5x5/3"
OFF_BOARD = 10  # after the clues, 0 to 8, and 9 for a hidden cell
ONE_HOT = np.eye(OFF_BOARD + 1, dtype=np.float32)
SQUARE = np.arange(49).reshape(7, 7)
SYMMETRIES = [np.rot90(side, turns).ravel() for side in (SQUARE, SQUARE.T) for turns in range(4)]
random = np.random.default_rng(0)


class Net:
    """Two hidden layers, trained with Adam."""

    def __init__(self):
        shapes = [(SQUARE.size * len(ONE_HOT), 96), (96, 48), (48, 1)]
        self.weights = [np.float32(random.normal(0, 0.1, shape)) for shape in shapes]
        self.moments = [np.zeros((2, *weight.shape), np.float32) for weight in self.weights]

    def layers(self, windows):
        values = [ONE_HOT.take(windows, 0).reshape(-1, len(self.weights[0]))]
        for weight in self.weights[:-1]:
            values.append(np.maximum(values[-1] @ weight, 0))
        return values

    def fear(self, windows):
        """The log-odds of a loss."""
        return (self.layers(windows)[-1] @ self.weights[-1])[:, 0]

    def learn(self, windows, lost, rate):
        values = self.layers(windows)
        error = (1 + np.tanh(values[-1] @ self.weights[-1] / 2)) / 2 - np.float32(lost[:, None])
        for value, weight, (mean, square) in reversed(
            list(zip(values, self.weights, self.moments, strict=True))
        ):
            slope = value.T @ error
            error = (error @ weight.T) * (value > 0)
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-6)


def windows_of(boards):
    """For each board and each action, the 7x7 cells around it."""
    padded = np.pad(boards, [(0, 0), (3, 3), (3, 3)], constant_values=OFF_BOARD)
    return sliding_window_view(padded, (7, 7), axis=(1, 2)).reshape(len(boards), -1, 49)


def choose(net, windows, hidden, noise=0.0):
    fear = np.full(hidden.shape, np.inf)
    fear[hidden] = net.fear(windows[hidden]) - noise * random.gumbel(size=hidden.sum())
    return fear.argmin(1)


def train(steps, count=128):
    envs = gymnasium.make_vec(ID, count, level=LEVEL, autoreset_mode="SameStep")
    boards, _ = envs.reset(seed=0)
    net = Net()
    for left in np.linspace(1, 0, steps):
        windows = windows_of(boards)
        actions = choose(net, windows, envs.action_masks(), noise=1.5)
        boards, rewards, *_ = envs.step(actions)
        # A window teaches as much when it is turned or mirrored.
        lessons = windows[np.arange(count), actions][:, SYMMETRIES]
        net.learn(lessons, np.repeat(rewards < 0, len(SYMMETRIES)), 0.01 * float(left))
    return net


def win_rate(policy, games):
    """Play one game on each of the same unseen boards."""
    envs = gymnasium.make_vec(ID, games, level=LEVEL)
    boards, _ = envs.reset(seed=1_000_000)
    playing, wins = np.ones(games, bool), 0
    while playing.any():
        boards, _, _, _, info = envs.step(policy(envs, boards))
        wins += (info["is_success"] & playing).sum()
        playing &= ~info["_is_success"]
    return wins / games


def main():
    parser = argparse.ArgumentParser(description="Learn Minesweeper from rewards alone.")
    parser.add_argument("--steps", type=int, default=5000, help="batches to learn from")
    parser.add_argument("--games", type=int, default=1000, help="games to judge each player by")
    options = parser.parse_args()
    print(f"Learning {LEVEL} for {options.steps} steps...", flush=True)
    net = train(options.steps)
    players = {
        "random": lambda envs, _: np.argmax(
            envs.action_masks() * random.random(envs.action_masks().shape), axis=1
        ),
        "learned": lambda envs, boards: choose(net, windows_of(boards), envs.action_masks()),
        "fast": lambda envs, _: envs.best_actions("fast"),
        "strong": lambda envs, _: envs.best_actions("strong"),
    }
    for name, policy in players.items():
        print(f"{name:8} wins {win_rate(policy, options.games):6.1%} of {options.games} games")


if __name__ == "__main__":
    main()
