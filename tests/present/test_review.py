"""What a review shows, as data."""

from dataclasses import replace
from datetime import datetime
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sapper
from sapper.coach.reviewing.effort import hard_moves, opening_clicks
from sapper.i18n import language
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.present.figures import more_figures
from sapper.present.formatting import share
from sapper.present.review.clicks import Clicks
from sapper.present.review.playback import review_view
from sapper.present.review.summary import summary_view
from sapper.present.review.time import Time
from sapper.present.review.verdicts import Verdicts
from sapper.rules.prose import Mention, parts_of
from sapper.store.store import Store
from tests import oracle, strategies
from tests.coach.test_clicks import AROUND_A_MINE, BY_HAND
from tests.coach.test_reviewing import CORNERS, replay_of
from tests.play.boards import CROWDED, Stopwatch, win

SPREAD = "*......./......../......../********/......../..*....."


def values(figures):
    return {figure.name: figure.value for figure in figures}


def test_only_all_is_a_hundred_percent():
    assert [share(it) for it in (199 / 200, 0.9999, 1, 0)] == ["99.5%", "over 99.9%", "100%", "0%"]


def test_the_figures_of_a_lost_game():
    replay = replay_of(CORNERS, "2,0 f0,2 2,4@4", clicks=(3, 1, 1))
    found = values(more_figures(replay))
    assert (found["Projected time"], found["RQP"]) == ("8.00 s", "16.00")
    assert (found["Clicks"], found["Opens"], found["Correctness"]) == ("5", "3 (1 idle)", "60%")
    assert "STNB" not in found


@pytest.mark.parametrize(("player", "who"), [("Ada", "Ada"), ("", "The player"), ("\x1b", "\\x1b")])
def test_a_game_from_a_file_is_not_called_yours(player, who):
    replay = replay_of(CORNERS, "2,0 f0,2 c1,2 0,4", player=player)
    summary = summary_view(ReviewedGame.of_file(replay))
    assert summary.verdict.headline == f"{who} won without a single guess."
    assert sapper.review(replay).headline.startswith(who if player else "You")


def test_a_saved_game_tells_its_date_its_help_and_the_best_pace():
    watch = Stopwatch()
    with Store() as store:
        for seconds, takes_hint in ((30, False), (20, False), (10, True)):
            controller = Controller(store, replace(CROWDED, seed=None), watch)
            controller.open((0, 0))
            watch.wait(seconds)
            if takes_hint:
                controller.next_hint()
            win(controller)
        view = review_view(ReviewedGame.of_saved(store, store.last_game()))
    assert view.summary.played_at == pytest.approx(datetime.now().timestamp(), abs=600)
    assert view.summary.facts == ["Help: hints"]
    assert view.best_pace.label == "Your best, 20.00 s"
    assert view.best_pace.at(19) < view.best_pace.at(20) == 1


def test_a_known_board_is_not_called_help():
    with Store() as store:
        controller = Controller(store, replace(CROWDED, seed=None))
        controller.open((0, 0))
        win(controller)
        controller.retry()
        win(controller)
        assert summary_view(ReviewedGame.last(controller)).facts == ["Known board"]


@pytest.mark.parametrize(
    ("moves", "quick"),
    [
        ("1,1 4,6@0.2 4,1@0.4", {1, 2}),
        ("1,1 4,6@0.2 4,1@2", {1}),
        ("1,1 4,6@2 4,1@2.2", set()),
        ("1,1 f0,0@0.2 4,6@0.4", set()),
        ("0,4 5,6@0.2", {1}),
        ("0,4 1,0@0.2", set()),  # beside the opening's clues
    ],
)
def test_opening_clicks_are_quick_and_follow_the_first_reveal(moves, quick):
    result = sapper.review(replay_of(SPREAD, moves))
    assert opening_clicks(result.replay, result.moves) == quick
    assert not quick & {move.index for move in hard_moves(result.replay, result.moves)}
    assert not quick & {moment.index for moment in Verdicts(result).moments if moment.is_plotted}
    assert ("quick click" in result.headline) == bool(quick)


def played_by(knows_pairs, seed):
    """One who guesses as soon as single clues fail, or one who finds every proof."""
    game = sapper.Game("intermediate", seed, "opening", "no-guess", "medium", clock=lambda: 0)
    game.reveal((8, 8))
    while game.status == "playing":
        steps = sapper.explain(game.position)
        if knows_pairs or all(step.technique == "single" for step in steps):
            game.reveal(steps[-1].safe[0])
        else:
            game.reveal(min(game.position.hidden - sapper.analyze(game.position).safe))
    return values(summary_view(ReviewedGame.of_file(game.replay)).verdict.scores)


def test_hard_moves_tell_a_learner_from_an_expert():
    learner, expert = played_by(False, seed=3), played_by(True, seed=3)
    assert float(learner["Hard moves"][:-1]) < 60
    assert expert["Hard moves"] == "100%"


@pytest.mark.parametrize(("cell", "columns"), [("0,1", range(4)), ("0,11", range(9, 13))])
def test_advice_for_a_pause_is_near_the_next_move(cell, columns):
    layout = "..*.......*../............./*...........*"
    (pause,) = sapper.review(replay_of(layout, f"1,6 {cell}@9")).pauses
    assert pause.safe[1] in columns


def named(texts):
    parts = (part for text in texts for part in parts_of(text))
    return {cell for part in parts if isinstance(part, Mention) for cell in part.cells}


@settings(max_examples=60)
@given(strategies.layouts(3, 4), st.randoms(use_true_random=False))
def test_words_and_marks_name_the_same_cells_and_give_no_safe_move_away(layout, chance):
    clock = Stopwatch()
    game = sapper.Game(layout, clock=clock)
    cells = oracle.cells(layout.rows, layout.cols)
    for _ in range(10):
        clock.wait(chance.random())
        game.play(chance.choice(["reveal", "flag", "chord"]), chance.choice(cells))
    verdicts = Verdicts(sapper.review(game.replay))
    for index, position in enumerate(game.replay.positions()):
        comment = verdicts.comment(index, position)
        marked = {cell for cells in comment.remark.marks.values() for cell in cells}
        assert marked == named(comment.remark.texts)
        assert not comment.remark.marks.get("safe")
        if comment.had_safe_move:
            (safe,) = comment.answer.marks["safe"]
            assert not any(safe in mines for mines in oracle.layouts(position))
            assert safe in named(slide.text for slide in comment.answer.slides)


def test_the_map_has_the_stalls_and_the_wasted_clicks():
    result = sapper.review(replay_of(CORNERS, "2,0 f2,4@1 0,3@2 1,4@3 0,4@13"))
    closing = Time(result).closing()
    assert [(pin.cell, pin.kind, pin.label) for pin in closing.pins] == [
        *((cell, "waste", "") for cell in ((2, 4), (0, 3), (1, 4))),
        ((0, 4), "stall", "9"),
    ]
    assert closing.texts[0].startswith("Searching while an easy move was waiting cost 9.0 s more")


def test_a_chord_that_was_missed_is_one_place_with_its_clicks_drawn():
    replay = replay_of(AROUND_A_MINE, BY_HAND)
    topic = Clicks(replay)
    moment = topic.moments[0]
    remark = topic.comment(moment.index, list(replay.positions())[moment.index]).remark
    assert remark.texts[0] == f"A flag and a chord here would have saved {moment.badge.text[5:]}."
    assert [(pin.kind, pin.label) for pin in remark.pins] == [("flag", "1"), ("chord", "2")]


def test_a_start_that_was_dealt_open_counts_as_a_click():
    dealt = replay_of("..*../...../S...*", "0,4")
    clicked = replay_of(CORNERS, "2,0 0,4")
    for replay in (dealt, clicked):
        view = review_view(ReviewedGame.of_file(replay))
        assert values(view.summary.verdict.scores)["Best possible efficiency"] == "100%"
        assert view.running_figures[-1][3] == "100%"
        figures = sapper.review(replay).figures
        assert (figures["best_efficiency"], figures["throughput"]) == (1, 1)


def test_the_verdict_and_the_review_of_a_game_share_their_work():
    with Store() as store:
        controller = Controller(store, replace(CROWDED, seed=None))
        controller.open((0, 0))
        win(controller)
        judged = ReviewedGame(controller.ending, None, is_own=True).review
        assert ReviewedGame.last(controller).review.moves is judged.moves
        with language("es"):
            assert ReviewedGame.last(controller).review.moves[0].text != judged.moves[0].text


def test_the_figures_follow_the_moves():
    game = sapper.Game(sapper.Layout.parse(CORNERS.replace("/", "\n")), clock=count().__next__)
    game.reveal((2, 0)), game.chord((1, 1)), game.reveal((0, 4))
    view = review_view(ReviewedGame.of_file(game.replay))
    assert view.figure_names == ["3BV", "3BV/s", "Clicks", "Efficiency"]
    assert [figures[0] for figures in view.running_figures] == ["0/2", "1/2", "2/2"]
    assert view.running_figures[-1][2:] == ["3", "67%"]
