"""The line of fewest clicks through a game, and the clicks that it says were lost."""

import random

import pytest

from sapper import Game, analyze, fewest_clicks, review
from sapper.coach.reviewing.clicks import click_line
from sapper.coach.summary import summarize
from tests.coach.test_reviewing import replay_of

# A flag and a chord would open these cells together.
AROUND_A_MINE, BY_HAND = "S.*..*/....../.....*/....*.", "0,3 0,4 1,4 2,4"


def sloppy_game(seed):
    """Proved moves only, but in any order, and with flags and chords at random."""
    game, rng = Game("beginner", seed, mode="no-guess", clock=lambda: 0), random.Random(seed)
    game.reveal((4, 4))
    while game.status != "won":
        analysis = analyze(game.position)
        unflagged = sorted(analysis.mines - game.position.flags)
        if unflagged and rng.random() < 0.3:
            game.flag(rng.choice(unflagged))
        elif not game.chord(rng.choice(sorted(game.position.clues))):
            game.reveal(rng.choice(sorted(analysis.safe)))
    return game.replay


@pytest.mark.parametrize("seed", range(12))
def test_the_line_is_the_fewest_clicks_after_each_move_and_advice_is_proved(seed):
    replay = sloppy_game(seed)
    line, positions = click_line(replay, timeout=60), list(replay.positions())
    fewest = [len(fewest_clicks(replay.layout, it).moves) for it in positions]
    assert line.exact
    assert list(line.totals) == [made + left for made, left in enumerate(fewest)]
    lost = sum(loss.clicks for loss in line.losses)
    assert lost == len(replay.moves) - fewest[0]
    assert summarize(replay).lost_clicks == sum(replay.clicks) - fewest[0]
    assert review(replay).figures["lost_clicks"] == sum(replay.clicks) - fewest[0]
    for loss in (it for it in line.losses if it.savable):
        game, analysis = Game(replay.layout), analyze(positions[loss.index])
        for move in replay.moves[: loss.index]:
            game.play(move.kind, move.cell)
        for move in loss.better:
            assert move.cell in {"flag": analysis.mines, "reveal": analysis.safe}.get(
                move.kind, game.position.clues
            )
            game.play(move.kind, move.cell)
        total = len(game.moves) + len(fewest_clicks(replay.layout, game.position).moves)
        assert game.status != "lost"
        assert total <= line.totals[loss.index] + loss.clicks - loss.savable


def test_the_first_click_can_be_bettered_only_by_hindsight():
    (loss,) = click_line(replay_of("...../..*../.....", "0,1")).losses
    assert (loss.clicks, loss.savable) == (1, 0)


def test_a_fatal_move_loses_no_click():
    line = click_line(replay_of("..*../...../....*", "2,0 0,2"))
    assert (line.totals, line.losses, line.exact) == ((2, 2), (), True)
