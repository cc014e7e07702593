import random

import pytest
from hypothesis import assume, given, settings

from sapper import Game, Position, analyze, best_move
from sapper.bot.judging import is_unavoidable, judge_guess
from tests import strategies
from tests.bot.minimax import win_chances


def needs_a_guess(position):
    return len(position.hidden) > position.mine_count and not analyze(position).safe


def check_against_minimax(position):
    chances, move = win_chances(position), best_move(position)
    best, risks = max(chances.values()), analyze(position).probabilities
    assert chances[move.cell] == best, position
    assert move.win_chance == pytest.approx(best), position
    for cell, chance in chances.items():
        judgement = judge_guess(position, cell, 1 - risks[cell])
        assert judgement.ratio == pytest.approx(chance / best), (position, cell)
        if is_unavoidable(position, cell):
            assert chance == best, (position, cell)


@settings(max_examples=150)
@given(strategies.positions(max_hidden=9))
def test_small_positions_are_played_as_minimax_would(position):
    assume(position.clues and needs_a_guess(position))
    check_against_minimax(position)


def endings(level, most_hidden):
    """The guesses near the end of some games, which survive by looking at the layout."""
    for seed in range(10_000):
        game = Game(level, seed)
        game.reveal((0, 0))
        while game.status == "playing":
            position = game.position
            safe = sorted(analyze(position).safe)
            if not safe and len(position.hidden) <= most_hidden:
                yield position
            unmined = sorted(position.hidden.difference(game.layout.mines))
            for cell in safe or [random.Random(seed).choice(unmined)]:
                game.reveal(cell)


@pytest.mark.parametrize("level", ["5x4/5", "10x2/5", "6x3/6"])
def test_endings_from_play_are_played_as_minimax_would(level):
    for _, position in zip(range(25), endings(level, most_hidden=11), strict=False):
        check_against_minimax(position)


def test_separate_fifty_fifties_multiply():
    position = Position.parse(".1001.\n.1001.", mine_count=2)
    move = best_move(position)
    assert (move.safety, move.win_chance) == (0.5, 0.25)
    assert all(is_unavoidable(position, cell) for cell in position.hidden)


def test_the_best_move_need_not_be_the_safest():
    for position in endings("5x4/5", most_hidden=11):
        risks, chances = analyze(position).probabilities, win_chances(position)
        least = min(risks[cell] for cell in chances)
        safest = [cell for cell in chances if risks[cell] < least + 1e-9]
        if max(chances[cell] for cell in safest) < max(chances.values()):
            assert best_move(position).cell not in safest
            assert best_move(position, "fast").cell in safest
            return
    pytest.fail("no such position was found")
