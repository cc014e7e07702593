"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from sapper.env.boards import RENDER_MODES, Boards, known_seed
from sapper.game.modes import Mode
from sapper.rules.checks import check_integer
from sapper.rules.position import Position

_THE_GAME = np.ones(1, np.bool_)


class MinesweeperEnv(gymnasium.Env[NDArray[np.int8], int | np.integer]):
    """Minesweeper with the real rules.

    The action `row * cols + col` reveals a cell. An observation holds the clues, 0 to 8, and 9
    for a hidden cell. The settings are `level`, `first_click`, `mode`, `grade`, `win_reward`,
    `loss_reward`, `progress_reward`, `idle_reward`, `max_idle_steps` and `render_mode`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012 (Gymnasium's own)

    def __init__(self, level: Any = "beginner", **settings: Any) -> None:
        self._boards = Boards(1, {"level": level, **settings})
        self.level = self._boards.level
        self.render_mode = self._boards.render_mode
        self.observation_space, self.action_space = self._boards.spaces()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        seed = None if seed is None else check_integer(seed, "the seed", 0)
        super().reset(seed=seed)
        boards = self._boards
        if seed is None and boards.seeds[0] is not None:
            boards.batch.restart(_THE_GAME)
        else:
            boards.seed(0, known_seed(self.np_random_seed), self.np_random)
        boards.is_started = True
        observations, masks = boards.batch.observe()
        return observations[0], {"action_mask": masks[0]}

    def step(
        self, action: int | np.integer
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        boards = self._boards
        boards.check_started()
        if boards.batch.has_ended(0):
            raise ResetNeeded("the episode has ended: call reset()")
        number = check_integer(action, "an action")
        if not 0 <= number < boards.cell_count:
            raise boards.off_the_board(number)
        if boards.mode is not Mode.CLASSIC:
            boards.apply_mode(np.array([number], np.int64))
        reward, terminated, truncated, won = boards.batch.play(0, number)
        observations, masks = boards.batch.observe()
        info = {"action_mask": masks[0]}
        if terminated or truncated:
            info["is_success"] = won
        return observations[0], reward, terminated, truncated, info

    def render(self) -> Any:
        return self._boards.render(0) if self.render_mode else None

    @property
    def np_random(self) -> np.random.Generator:
        """Assign a generator, and the next reset draws the episodes from it."""
        return super().np_random

    @np_random.setter
    def np_random(self, value: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = value, -1
        self._boards.forget_seeds()

    @property
    def position(self) -> Position:
        """What the agent sees, for `sapper.analyze`, `sapper.explain` and the like."""
        return self._boards.position(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that would reveal a hidden cell."""
        self._boards.check_started()
        masks: NDArray[np.int8] = self._boards.batch.observe()[1]
        return masks.view(np.bool_).ravel()

    def mine_probabilities(self, timeout: float = 2.0) -> NDArray[np.float64]:
        """The exact chance of a mine in each cell, from the observation alone, or Undecided."""
        return self._boards.mine_probabilities(0, timeout)

    def best_action(self, player: str = "strong") -> int:
        """The bot's move, from the observation alone."""
        return self._boards.best_action(0, player)
