"""The Gymnasium environment beside POPGym's Minesweeper, on random actions, resets included."""

import time
from statistics import median

import gymnasium
import numpy as np
from popgym.envs.minesweeper import MineSweeper

from benchmarks.common import print_table, seconds

ID = "sapper.env:Minesweeper-v0"
BOARDS = 1024
ROUNDS = 5


def single_rate(env, steps):
    """Steps per CPU-second. The actions are drawn beforehand, so only the environment is timed."""
    env.action_space.seed(0)
    actions = [env.action_space.sample() for _ in range(steps)]
    env.reset(seed=0)

    def play():
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return steps / seconds(play, time.process_time)


def batch_rate(level, calls):
    """Moves per CPU-second. A step that only resets a board takes time, but is not counted."""
    envs = gymnasium.make_vec(ID, BOARDS, level=level)
    actions = np.random.default_rng(0).integers(envs.single_action_space.n, size=(calls, BOARDS))
    envs.reset(seed=0)
    resets = []

    def play():
        for batch in actions:
            _, _, terminated, truncated, _ = envs.step(batch)
            resets.append(np.count_nonzero(terminated | truncated))

    span = seconds(play, time.process_time)
    return (actions.size - sum(resets[:-1])) / span


def main():
    cases = {
        'POPGym `MineSweeper("hard")`, 8x8/10': lambda: single_rate(MineSweeper("hard"), 5000),
        "1,024 boards of 8x8/10": lambda: batch_rate("8x8/10", 2000),
        "1,024 boards of expert": lambda: batch_rate("expert", 500),
        "one board of 8x8/10": lambda: single_rate(gymnasium.make(ID, level="8x8/10"), 20000),
        "one board of expert": lambda: single_rate(gymnasium.make(ID, level="expert"), 20000),
    }
    rounds = [[measure() for measure in cases.values()] for _ in range(ROUNDS)]
    rates = [median(column) for column in zip(*rounds, strict=True)]
    print_table(
        ["environment", "steps per CPU-second", "times POPGym"],
        (
            (name, f"{float(f'{rate:.3g}'):,.0f}", f"{rate / rates[0]:.1f}")
            for name, rate in zip(cases, rates, strict=True)
        ),
    )


if __name__ == "__main__":
    main()
