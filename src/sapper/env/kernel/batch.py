"""Many games side by side, stepped in one call. The caller has checked every argument."""

from typing import Any

import cython
import numpy as np
from cython import p_uchar, uchar
from cython.cimports.cpython.buffer import PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
from cython.cimports.libc.stdint import int64_t, uint64_t
from cython.cimports.libc.string import memcpy
from cython.cimports.sapper.rules.kernel import board
from cython.cimports.sapper.rules.kernel.codes import HIDDEN, MINE, Shape
from cython.cimports.sapper.rules.kernel.moves import PLAYING, WON, status_of
from cython.cimports.sapper.rules.kernel.rng import child_seed

Episode = cython.struct(
    stream=uint64_t,  # the seed given to reset
    number=uint64_t,  # of episodes begun since then, before this one
    steps=int64_t,
    idle_steps=int64_t,
    open_count=cython.int,
    exploded=cython.int,  # a cell number, or -1
    won=cython.bint,
    terminated=cython.bint,
    truncated=cython.bint,
)
Rules = cython.struct(
    mine_count=cython.int,
    clearance=cython.int,
    deals=cython.bint,  # or else the caller lays each board before its first reveal
    max_steps=int64_t,
    max_idle_steps=int64_t,
    win_reward=cython.double,
    loss_reward=cython.double,
    progress_reward=cython.double,
    idle_reward=cython.double,
)


@cython.final
@cython.cclass
class Batch:
    """The state of `count` games. `truths` and `views` are stacks of grids with a border."""

    truths = cython.declare(object, visibility="readonly")
    views = cython.declare(object, visibility="readonly")
    episode_bytes = cython.declare(object)
    count: cython.Py_ssize_t
    shape: Shape
    rules = cython.declare(Rules)
    truth: uchar[:, :, ::1]
    view: uchar[:, :, ::1]
    episodes: cython.pointer[Episode]
    queue: cython.int[::1]

    def __init__(self, count: int, rows: int, cols: int, rules: Any) -> None:
        self.count = count
        self.shape = board.shape_of(rows, cols)
        self.rules = rules
        self.truth = self.truths = np.zeros((count, rows + 2, cols + 2), np.uint8)
        self.view = self.views = np.zeros((count, rows + 2, cols + 2), np.uint8)
        self.queue = np.empty(rows * cols, np.intc)
        self.episode_bytes = np.zeros(count * cython.sizeof(Episode), np.uint8)
        memory: uchar[::1] = self.episode_bytes
        self.episodes = cython.cast(cython.pointer[Episode], cython.address(memory[0]))

    def __reduce__(self) -> tuple[object, ...]:
        arguments = self.count, self.shape.rows, self.shape.cols, self.rules
        return Batch, arguments, (self.truths, self.views, self.episode_bytes)

    def __setstate__(self, state: tuple[Any, Any, Any]) -> None:
        self.truths[:], self.views[:], self.episode_bytes[:] = state

    def seed(self, game: cython.Py_ssize_t, stream: uint64_t) -> None:
        """Begin the first episode of a stream."""
        self._begin(game, stream, 0)

    def restart(self, chosen: uchar[::1]) -> None:
        """Begin the next episode of each chosen game."""
        for game in range(self.count):
            if chosen[game]:
                self._begin_next(game)

    def play(self, game: cython.Py_ssize_t, action: cython.int) -> tuple[float, bool, bool, bool]:
        """One step of one game: the reward, and whether it is terminated, truncated and won."""
        reward = self._play(game, action)
        episode = self.episodes + game
        return reward, episode.terminated, episode.truncated, episode.won

    def step(self, actions: int64_t[::1]) -> tuple[Any, ...]:
        """What `play` and `observe` give, for every game. One that has ended restarts instead."""
        rewards = np.zeros(self.count)
        flags = [np.empty(self.count, np.bool_) for _ in range(3)]
        reward: cython.double[::1] = rewards
        terminated: uchar[::1] = flags[0]
        truncated: uchar[::1] = flags[1]
        won: uchar[::1] = flags[2]
        with cython.nogil:
            for game in range(self.count):
                episode = self.episodes + game
                if episode.terminated or episode.truncated:
                    self._begin_next(game)
                else:
                    reward[game] = self._play(game, cython.cast(cython.int, actions[game]))
                terminated[game] = episode.terminated
                truncated[game] = episode.truncated
                won[game] = episode.won
        return rewards, *flags, *self.observe()

    def observe(self) -> tuple[Any, Any]:
        """New arrays of every game's cells, and of its mask of hidden ones."""
        rows, cols = self.shape.rows, self.shape.cols
        observations = np.empty((self.count, rows, cols), np.int8)
        masks = np.empty((self.count, rows * cols), np.int8)
        cells, is_hidden = _data_of(observations), _data_of(masks)
        with cython.nogil:
            for game in range(self.count):
                for row in range(rows):
                    source = cython.address(self.view[game, row + 1, 1])
                    memcpy(cells + (game * rows + row) * cols, source, cols)
            for i in range(self.count * rows * cols):
                is_hidden[i] = cells[i] == HIDDEN
        return observations, masks

    def fateful(self, actions: int64_t[::1]) -> list[int]:
        """The games whose action would be the first reveal (if the caller deals) or hit a mine."""
        games: list[int] = []
        for game in range(self.count):
            episode = self.episodes + game
            if episode.terminated or episode.truncated:
                continue
            spot = board.spot_of(cython.address(self.shape), cython.cast(cython.int, actions[game]))
            if episode.open_count == 0:
                if not self.rules.deals:
                    games.append(game)
            elif self._truth_of(game)[spot] & MINE:
                games.append(game)
        return games

    def has_ended(self, game: cython.Py_ssize_t) -> bool:
        return bool(self.episodes[game].terminated or self.episodes[game].truncated)

    def exploded(self, game: cython.Py_ssize_t) -> int:
        """The number of the cell that lost the game, or -1."""
        return int(self.episodes[game].exploded)

    def game_seed(self, game: cython.Py_ssize_t) -> int:
        return int(_seed_of(self.episodes + game))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play(self, game: cython.Py_ssize_t, action: cython.int) -> cython.double:
        shape, rules = cython.address(self.shape), cython.address(self.rules)
        episode = self.episodes + game
        truth = self._truth_of(game)
        view = cython.address(self.view[game, 0, 0])
        spot = board.spot_of(shape, action)
        episode.steps += 1
        episode.truncated = episode.steps >= rules.max_steps
        if view[spot] != HIDDEN:
            episode.idle_steps += 1
            episode.truncated = episode.truncated or episode.idle_steps >= rules.max_idle_steps
            return rules.idle_reward

        if episode.open_count == 0 and rules.deals:
            state: uint64_t = _seed_of(episode)
            board.deal(
                shape, truth, rules.mine_count, action, rules.clearance, cython.address(state)
            )
        opened: cython.int = 0
        if truth[spot] & MINE:
            episode.exploded = action
        else:
            opened = board.flood(shape, truth, view, spot, cython.address(self.queue[0]))
        episode.open_count += opened
        safe_count = shape.rows * shape.cols - rules.mine_count
        status = status_of(safe_count - episode.open_count, episode.exploded >= 0)
        episode.won, episode.terminated = status == WON, status != PLAYING
        if episode.terminated:
            return rules.win_reward if episode.won else rules.loss_reward
        return rules.progress_reward * opened / safe_count

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _truth_of(self, game: cython.Py_ssize_t) -> p_uchar:
        return cython.address(self.truth[game, 0, 0])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin_next(self, game: cython.Py_ssize_t) -> cython.void:
        self._begin(game, self.episodes[game].stream, self.episodes[game].number + 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin(self, game: cython.Py_ssize_t, stream: uint64_t, number: uint64_t) -> cython.void:
        episode = self.episodes + game
        episode.stream, episode.number = stream, number
        episode.steps = episode.idle_steps = episode.open_count = 0
        episode.won = episode.terminated = episode.truncated = False
        episode.exploded = -1
        board.cover(cython.address(self.shape), cython.address(self.view[game, 0, 0]))


@cython.cfunc
def _data_of(array: object) -> p_uchar:
    """The bytes of a new array. A typed memoryview would cost a single game a tenth of its step."""
    buffer = cython.declare(cython.Py_buffer)
    PyObject_GetBuffer(array, cython.address(buffer), PyBUF_WRITABLE)
    data = cython.cast(p_uchar, buffer.buf)
    PyBuffer_Release(cython.address(buffer))
    return data


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _seed_of(episode: cython.pointer[Episode]) -> uint64_t:
    """The first episode has the board that `Game` deals from the same seed."""
    return child_seed(episode.stream, episode.number) if episode.number else episode.stream
