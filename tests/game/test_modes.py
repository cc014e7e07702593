from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import Game, Layout, LimitExceeded, NoBoardFound, Position, analyze, generate, grade
from sapper.game import fairness
from tests import oracle, strategies


def fair_game(text, seed=0):
    return Game(Layout.parse(text.replace("/", "\n")), seed=seed, mode="fair")


@pytest.mark.parametrize("wanted", [None, "easy", "hard"])
def test_a_no_guess_game_is_generated_at_the_first_reveal_and_won_by_proof(wanted):
    game = Game("expert", seed=3, mode="no-guess", grade=wanted)
    game.flag((0, 0))
    assert game.layout is None
    game.flag((0, 0))
    game.reveal((5, 7))
    assert game.layout == generate("expert", (5, 7), 3, wanted)
    while safe := analyze(game.position).safe:
        for cell in safe:
            game.reveal(cell)
    assert (game.status, game.replay.won, game.replay.first_click) == ("won", True, "opening")


def test_a_no_guess_game_never_falls_back_and_can_start_elsewhere():
    game = Game("3x2/1", mode="no-guess")
    with pytest.raises(NoBoardFound):
        game.reveal((0, 0))
    assert (game.status, game.layout, game.moves) == ("ready", None, ())
    game = Game("beginner", mode="no-guess")
    game.reveal((0, 0))
    game.undo()
    game.reveal((8, 8))
    assert game.layout.start == (8, 8)
    assert grade(game.layout)


def test_a_given_layout_does_not_pass_for_a_no_guess_one():
    assert "may need a guess" in Game(Layout.parse("S.*\n..."), mode="no-guess").notice
    assert Game(Layout.parse("S.*.."), mode="no-guess").notice is None
    game = Game(Layout.parse("..*\n..."), mode="no-guess")
    game.reveal((0, 0))
    assert "may need a guess" in game.notice


@pytest.mark.parametrize("mode", ["no-guess", "fair"])
def test_a_board_too_large_for_the_solver_is_refused_at_once(mode):
    with pytest.raises(LimitExceeded, match=mode):
        Game("1001x1000/10", mode=mode)


@settings(max_examples=250)
@given(strategies.layouts(3, 4), st.integers(0, 1000), st.data())
def test_a_fair_reveal_loses_only_if_it_must_or_was_needless(layout, seed, data):
    game = Game(layout, seed=seed, mode="fair")
    seen = [game.position]
    while game.status in ("ready", "playing"):
        chances = oracle.chances(game.position)
        cell = data.draw(st.sampled_from(sorted(chances)))
        before = game.layout
        game.reveal(cell)
        is_forced = 0 not in chances.values() and chances[cell] < 1
        assert (game.status == "lost") == (cell in before.mines and not is_forced)
        assert (game.notice is not None) == (game.status == "lost")
        assert is_forced or game.layout == before
        assert seen[-1].clues.items() <= game.position.clues.items()
        seen.append(game.position)
    assert list(game.replay.positions()) == seen
    assert game.replay.status == game.status


def test_the_redraw_is_uniform_and_repeats_with_the_seed():
    def redrawn(seed):
        game = fair_game("S*./..*", seed)
        game.reveal((0, 1))
        return frozenset(game.layout.mines)

    fitting = [it for it in oracle.layouts(Position.parse("1..\n...", 2)) if (0, 1) not in it]
    seen = Counter(map(redrawn, range(800)))
    assert set(seen) == set(fitting)
    assert all(150 < count < 250 for count in seen.values())
    assert list(map(redrawn, range(20))) == list(map(redrawn, range(20)))


def test_the_first_reveal_of_a_fair_game_is_safe_under_any_rule():
    for seed in range(20):
        game = Game("3x3/8", seed=seed, first_click="any", mode="fair")
        game.reveal((1, 1))
        assert game.status == "won"


def test_a_chord_is_one_guess():
    game = fair_game("S*./..*")
    game.flag((1, 0))
    game.chord((0, 0))
    assert (game.status, (1, 0) in game.layout.mines) == ("playing", True)


def test_a_safe_cell_under_a_flag_still_counts():
    game = fair_game("S.*./....")
    game.flag((0, 3))
    game.flag((1, 3))
    game.reveal((0, 2))
    assert (game.status, game.notice) == ("lost", fairness.NEEDLESS)
    game.undo()
    assert game.notice is None


@pytest.fixture
def tangle(monkeypatch):
    """A fair game whose scattered clues cannot be counted in the time, and prove nothing yet."""
    monkeypatch.setattr(fairness, "TIMEOUT", 0.01)
    monkeypatch.setattr(fairness, "WINDOW_TIMEOUT", 60)
    monkeypatch.setattr(fairness, "WINDOW_REACHES", (4,))
    chance = Random(0).random
    mines = [(r, c) for r, c in oracle.cells(61, 61) if not (r % 2 and c % 2) and chance() < 0.5]
    game = Game(Layout.from_mines(mines, 61, 61), seed=0, mode="fair")
    for row, col in oracle.cells(61, 61):
        if row % 2 and col % 2 and 2 <= game.layout.counts[row, col] <= 6:
            game.reveal((row, col))
    analysis = analyze(game.position, timeout=0.01)
    assert (analysis.exact, analysis.safe) == (False, frozenset())
    return game


def test_in_a_tangle_the_player_gets_the_benefit_of_the_doubt(tangle):
    before, clues = tangle.layout, tangle.position.clues
    tangle.reveal(before.mines[700])
    assert (tangle.status, tangle.notice) == ("playing", None)
    assert tangle.layout.level == before.level
    assert all(tangle.layout.counts[cell] == clue for cell, clue in clues.items())


def test_the_player_is_told_when_no_redraw_is_found(tangle, monkeypatch):
    monkeypatch.setattr(fairness, "WINDOW_REACHES", (0,))
    tangle.reveal(tangle.layout.mines[700])
    assert (tangle.status, tangle.notice) == ("lost", fairness.UNDECIDED)
