"""The split of a game's time, on scripted players whose delays are known."""

from collections import Counter
from dataclasses import replace

import pytest

from sapper import Game, Layout, Move, Replay, Theme, analyze, drill, explain, review
from sapper.coach.reviewing.effort import hard_moves
from sapper.solver.themes import RANKS, theme_of

PACE = 0.3


def won_game(seed):
    """The player opens the first proved cell, whatever its proof takes."""
    game = Game("intermediate", seed, mode="no-guess", clock=lambda: 0)
    game.reveal((8, 8))
    while game.status != "won":
        game.reveal(min(analyze(game.position).safe))
    return game.replay


def timed(replay, delay):
    """The same game, by one who takes `delay(move)` longer than the routine pace."""
    moves, now = [], 0
    for move in review(replay).moves:
        now += PACE + delay(move) if moves else 0
        moves.append(Move(move.kind, move.cell, now))
    return replace(replay, moves=moves, seconds=now)


@pytest.mark.parametrize("seed", range(4))
def test_each_delay_is_charged_to_its_cause(seed):
    delays, counts = {"1-1": 1.5, "1-2": 3.0, "reduction": 0.25}, Counter()

    def delay(move):
        cause = "searching" if move.theme == "single" and move.index % 10 == 0 else move.theme
        counts[cause] += 1
        return (delays | {"searching": 4.0}).get(cause, 0)

    result = review(timed(won_game(seed), delay))
    assert sum(part.seconds for part in result.time) == pytest.approx(result.replay.seconds)
    assert sum(move.think_seconds for move in result.moves) == pytest.approx(result.replay.seconds)
    assert {part.theme for part in result.time} == set(counts)
    for part in result.time[:-1]:
        each = (delays | {"searching": 4.0}).get(part.theme, 0)
        assert part.count == counts[part.theme]
        assert part.extra_seconds == pytest.approx(part.count * each, abs=1e-4)


def test_flags_take_their_own_time_and_are_no_stall():
    layout = Layout.parse("..*..\n.....\n....*")
    moves = [Move("reveal", (2, 0)), Move("flag", (0, 2), 1), Move("chord", (1, 2), 2)]
    result = review(Replay(layout, [*moves, Move("reveal", (0, 4), 3)], 3))
    assert [move.think_seconds for move in result.moves] == [0, 2, 1]
    assert [(part.theme, part.seconds) for part in result.time] == [("single", 3)]
    assert result.moves[0].theme is None


@pytest.mark.parametrize("seed", range(3))
def test_a_theme_takes_as_many_clues_as_the_coachs_proof(seed):
    replay = won_game(seed)
    positions = list(replay.positions())
    for move in review(replay).moves[1:]:
        explained = theme_of(explain(positions[move.index], cell=move.cell))
        for technique in ("single", "group", "count"):
            assert (move.theme == technique) == (explained == technique)


@pytest.mark.parametrize("theme", [it for it in Theme if it not in ("single", "guess")])
def test_the_answer_to_a_drill_has_the_drills_theme(theme):
    found = drill(theme, seed=1)
    position, layout = found.position, analyze(found.position).sample(seed=1)
    shown = [Move("reveal", cell) for cell in position.clues]
    themes = [
        review(Replay(layout, [*shown, Move("reveal", cell)], 0)).moves[-1].theme
        for cell in found.safe
    ]
    assert min(themes, key=RANKS.get) == theme


def test_a_blunder_that_one_clue_shows_is_no_hard_move():
    layout = Layout.parse("..*..\n.....\n....*")
    result = review(Replay(layout, [Move("reveal", (2, 0)), Move("reveal", (0, 2), 1)], 1))
    assert (result.moves[-1].theme, hard_moves(result.replay, result.moves)) == ("single", [])


def test_rounding_leaves_no_part_below_zero():
    layout = Layout.parse("..*..*.\n*......\n..*..*.")
    moves = [Move("reveal", (0, 0)), Move("reveal", (0, 6), 0.3), Move("reveal", (2, 5), 0.8999999)]
    routine = review(Replay(layout, moves, 0.8999999)).time[-1]
    assert (routine.theme, routine.seconds) == ("single", 0)
