"""The measuring and training of players."""

import numpy as np
import pytest

from bot_weights import trials
from bot_weights.examples import minibatches_from
from bot_weights.fitting import fit
from sapper import Position, analyze, run_bench
from sapper.bot.kernel.network import Network
from sapper.bot.kernel.playouts import Playouts
from sapper.bot.selfplay import simulator_for
from sapper.bot.styles import STYLES, WEIGHTS, Style
from sapper.rules.grid import spot_of
from sapper.rules.position import view_grid
from tests.bot.minimax import win_chances as exact_chances


def test_games_that_survive_every_guess_estimate_the_win_rate():
    _, estimates = Playouts(simulator_for("7x6/10", STYLES["fast"], "safe")).play_many(1, 0, 20_000)
    played = run_bench("7x6/10", "fast", 60_000, seed=2)
    assert estimates.mean() == pytest.approx(played.win_rate, abs=0.008)
    assert estimates.std() < 0.8 * np.sqrt(played.win_rate * (1 - played.win_rate))


def test_playouts_estimate_what_each_guess_is_worth():
    position = Position.parse("1...\n....\n...1", mine_count=3)
    risks, exact = analyze(position).probabilities, exact_chances(position)
    simulator = simulator_for(position.level, Style(), "safe")
    results = Playouts(simulator).try_guesses(
        view_grid(position), [spot_of(cell, 4) for cell in exact], 1500, 1
    )
    for (cell, chance), wins in zip(exact.items(), results[..., 1].mean(axis=1), strict=True):
        assert (1 - risks[cell]) * wins == pytest.approx(chance, abs=0.025)


def test_a_short_training_learns_the_chance_of_winning(tmp_path, monkeypatch):
    monkeypatch.setattr(trials, "GAMES_A_BATCH", 150)
    batch = trials.batch_of_trials(tmp_path, 0, WEIGHTS)
    minibatches = minibatches_from(batch, *trials.level_of(0))
    layers = fit(minibatches, epochs=300)
    Network(layers)  # raises if they do not fit

    minibatch = minibatches[0]
    values = minibatch.features.astype(float)
    for layer in layers[:-1]:
        values = np.maximum(values @ layer[:-1] + layer[-1], 0)
    values = 1 / (1 + np.exp(-(values @ layers[-1][:-1] + layers[-1][-1])[:, 0]))
    predicted = np.bincount(minibatch.guess, minibatch.share * values)
    assert np.std(predicted - minibatch.mean_wins) < 0.8 * np.std(minibatch.mean_wins)
