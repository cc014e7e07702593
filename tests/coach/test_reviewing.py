import json
import math
import random
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import (
    Game,
    InvalidArgument,
    Layout,
    LimitExceeded,
    Move,
    Position,
    Replay,
    judge,
    review,
)
from sapper.coach.reviewing.results import review_record
from sapper.present.review.folder import FolderReview
from tests import oracle, strategies


def replay_of(layout, moves, **options):
    """Moves such as "0,0 f0,2 c1,2@7", a second apart unless a time is given."""
    made = []
    for word in moves.split():
        cell, _, seconds = word.lstrip("fc").partition("@")
        kind = {"f": "flag", "c": "chord"}.get(word[0], "reveal")
        time = float(seconds or (made[-1].seconds + 1 if made else 0))
        made.append(Move(kind, tuple(map(int, cell.split(","))), time))
    layout = Layout.parse(layout.replace("/", "\n"))
    return Replay(layout, made, made[-1].seconds if made else 0, **options)


def verdicts(result):
    return [move.verdict for move in result.moves]


CORNERS = "..*../...../....*"  # (2,0) opens 01.../0112./0001.


def test_a_win_by_proof():
    result = review(replay_of(CORNERS, "2,0 f0,2 c1,2 0,4"))
    assert verdicts(result) == ["first", "proved", "proved"]
    assert [move.index for move in result.moves] == [0, 2, 3]
    assert (result.outcome, result.accuracy, result.luck, result.key_moments) == ("won", 1, 1, ())
    assert (result.bbbv_per_second, result.efficiency) == (2 / 3, 2 / 4)
    assert result.headline == "You won without a single guess."


def test_a_blunder_comes_with_its_proof():
    result = review(replay_of(CORNERS, "2,0 0,2"))
    (move,) = result.key_moments
    assert (result.outcome, move.verdict, move.safety, move.fatal) == (
        "mistake",
        "blunder",
        0,
        True,
    )
    assert (0, 2) in move.steps[-1].mines
    assert result.headline == "This one could be worked out: it had to be a mine."


def test_a_chord_names_the_wrong_flag():
    result = review(replay_of(CORNERS, "2,0 f0,3 c1,2"))
    assert (result.moves[-1].verdict, result.moves[-1].wrong_flag) == ("blunder", (0, 3))
    assert "wrong flag at (0,3)" in result.moves[-1].text


def test_a_chord_that_must_hit_one_of_two_cells_is_a_blunder():
    # The 1 at (0,0) has its mine at (1,0) or (1,1), so the flag is wrong.
    move = review(replay_of(".../*../..*", "0,0 0,1 f1,2 c0,1")).moves[-1]
    assert (move.verdict, move.safety, move.wrong_flag) == ("blunder", 0, (1, 2))
    assert (1, 2) in move.steps[-1].safe


def test_a_needless_guess_shows_the_safe_cell():
    result = review(replay_of(".../*../..*", "0,0 0,1 1,1"))
    move = result.moves[-1]
    assert (move.verdict, move.safety) == ("needless-guess", pytest.approx(0.5))
    assert move.better in move.steps[-1].safe
    assert result.outcome == "unfinished"
    assert result.luck == pytest.approx(2 / 3 * 1 / 2)


@pytest.mark.parametrize(("last", "outcome"), [("0,2", "bad-luck"), ("1,2", "won")])
def test_a_forced_coin_toss(last, outcome):
    result = review(replay_of("..*/...", f"0,0 {last}"))
    assert (result.outcome, verdicts(result)) == (outcome, ["first", "good-guess"])
    assert result.luck == (0.5 if outcome == "won" else 1)


def test_an_unavoidable_coin_toss_is_good_even_while_a_cell_is_safe():
    result = review(replay_of("*.....*./......*.", "0,3 0,0"))
    assert result.moves[-1].verdict == "good-guess"
    result = review(replay_of("*....*./.......", "0,3 0,0"))
    assert result.outcome == "bad-luck"


def test_a_risky_guess_shows_the_best():
    # Beside the 3, six cells in ten are mines. Far from it, one in twenty.
    result = review(replay_of("*.*..../*....../......./......*", "0,1 1,0"))
    move = result.moves[-1]
    assert (result.outcome, move.verdict) == ("mistake", "risky-guess")
    assert move.better not in oracle.around((0, 1), 4, 7)
    assert f"({move.better[0]},{move.better[1]})" in move.text


def test_the_first_move():
    lost = review(replay_of("*...", "0,0", first_click="any"))
    assert (lost.outcome, lost.moves[0].safety, lost.accuracy) == ("bad-luck", 0.75, None)
    assert review(replay_of("*...", "0,1")).moves[0].safety == 1
    assert review(replay_of("*S..", "0,1", first_click="any")).moves[0].safety == 1


def test_a_start_that_was_dealt_open_leaves_no_first_move():
    assert verdicts(review(replay_of("..*../...../S...*", "0,3"))) == ["proved"]


def test_moves_that_do_nothing_are_not_judged():
    assert review(replay_of(CORNERS, "")).outcome == "unfinished"
    assert verdicts(review(replay_of(CORNERS, "2,0 2,0 c1,2 0,2 0,3"))) == ["first", "blunder"]


def test_pauses_say_what_could_be_proved():
    pauses = review(replay_of(CORNERS, "2,0 f0,2@2 0,3@9 1,4@9.1")).pauses
    assert [(pause.index, pause.seconds) for pause in pauses] == [(2, 7), (1, 2)]
    assert (pauses[0].safe, len(pauses[0].steps)) == ((0, 3), 1)  # the flag needs no proof
    (stuck,) = review(replay_of("..*/...", "0,0 1,2@30")).pauses
    assert (stuck.safe, stuck.text) == (None, "No cell was sure to be safe: a guess was needed.")


@settings(max_examples=150)
@given(strategies.layouts(3, 4), st.randoms(use_true_random=False))
def test_every_move_agrees_with_brute_force(layout, chance):
    game = Game(layout, clock=lambda: 0)
    cells = oracle.cells(layout.rows, layout.cols)
    safe = [cell for cell in cells if cell not in layout.mines]
    for _ in range(14):
        kind = chance.choice(["reveal", "flag", "chord", "chord"])
        game.play(kind, chance.choice(safe if kind != "flag" and chance.random() < 0.9 else cells))
    result = review(game.replay)
    positions = list(game.replay.positions())
    assert len(result.moves) == sum(move.kind != "flag" for move in game.moves)
    assert result.exact
    assert json.loads(json.dumps(review_record(result)))["outcome"] == result.outcome

    for move in result.moves[1:]:
        position = positions[move.index]
        opened = {move.cell} if move.kind == "reveal" else position.neighbors(move.cell)
        opened &= position.hidden - position.flags
        fitting = oracle.layouts(position)
        safety = Fraction(sum(not opened & mines for mines in fitting), len(fitting))
        proved_safe = position.hidden.difference(*fitting)
        assert move.safety == pytest.approx(float(safety))
        assert move.fatal == bool(opened.intersection(layout.mines))
        if safety in (0, 1):
            assert move.verdict == ("proved" if safety else "blunder")
        elif not proved_safe:
            assert move.verdict in ("good-guess", "risky-guess")
        elif move.verdict == "needless-guess":
            assert move.better in proved_safe
        else:
            assert (move.verdict, safety) == ("good-guess", Fraction(1, 2))
        assert move.wrong_flag not in layout.mines
        assert (move.theme == "guess") == (0 < safety < 1)
        if move.kind == "reveal":
            alone = judge(position, move.cell)
            assert (alone.verdict, alone.better) == (move.verdict, move.better)
            assert alone.safety == pytest.approx(move.safety)


def test_judge_needs_a_hidden_cell_and_a_mine_count():
    assert judge(Position.parse("..\n..", 1), (0, 0)).verdict == "first"
    with pytest.raises(InvalidArgument, match="already open"):
        judge(Position.parse("1.\n..", 1), (0, 0))
    with pytest.raises(InvalidArgument, match="mine count"):
        judge(Position.parse("1.\n.."), (0, 1))
    with pytest.raises(InvalidArgument, match="no doubt"):
        judge(Position.parse("2x2/1\n1.\n..\nguessed: mine count"), (0, 1))


def scattered_game(side, clicks):
    """Reveals all over a dense board, which leave it too tangled to count."""
    chance = random.Random(1)
    cells = oracle.cells(side, side)
    chance.shuffle(cells)
    mines = cells[: len(cells) // 3]
    moves = [Move("reveal", cell) for cell in [*cells[-clicks:], mines[0]]]
    return Replay(Layout.from_mines(mines, side, side), moves, 0)


def test_out_of_time_the_verdicts_are_marked_as_estimates():
    replay = scattered_game(60, 900)
    result = review(replay, timeout=0)
    assert not result.exact
    assert result.moves[-1].fatal
    for move in result.moves[1:]:
        assert move.exact == (move.verdict in ("proved", "blunder"))
        assert move.exact != ("estimate" in move.text)
        assert move.exact or 0 < move.safety < 1
    assert math.isfinite(result.luck)


def test_bad_arguments():
    with pytest.raises(InvalidArgument, match="must be a Replay"):
        review(Game("beginner").replay)
    with pytest.raises(LimitExceeded, match="a review takes at most 1,000,000 cells"):
        review(Replay(Layout.from_mines([], 1001, 1000), [], 0))


def test_a_folder_counts_the_kinds_of_step_that_were_missed():
    folder = FolderReview()
    folder.add("a", review(replay_of(CORNERS, "2,0 0,2")))
    folder.add("b", review(replay_of(".../*../..*", "0,0 0,1 1,1")))
    assert (folder.missed["single"], folder.missed["pair"]) == (1, 1)
    assert (folder.fatal, folder.outcomes) == ({"single": 1}, {"mistake": 1, "unfinished": 1})


@pytest.mark.parametrize("layout", ["S.*\n...", "S..\n..*"])
def test_a_guess_that_fair_mode_makes_safe_takes_no_luck(layout):
    game = Game(Layout.parse(layout), mode="fair")
    game.reveal((0, 2))
    result = review(game.replay)
    assert (verdicts(result), result.moves[0].safety, result.luck) == (["good-guess"], 1, 1)
    assert result.headline == "You won. The fair mode made 1 guess safe."


@pytest.mark.parametrize(
    ("mode", "verdict"), [("classic", "good-guess"), ("fair", "needless-guess")]
)
def test_only_fair_mode_rewards_waiting_with_a_fifty_fifty(mode, verdict):
    result = review(replay_of("*....*./.......", "0,2 1,0", mode=mode))
    assert (result.moves[1].verdict, result.moves[1].safety) == (verdict, 0.5)


def test_the_first_move_of_a_fair_game_on_a_given_board_is_safe():
    game = Game(Layout.parse("*..\n..."), seed=1, mode="fair")
    game.reveal((0, 0))
    assert review(game.replay).moves[0].safety == 1
