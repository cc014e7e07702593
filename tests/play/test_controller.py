from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import InvalidArgument, Layout, Level, NoBoardFound, load, review, save
from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import (
    COIN,
    CROWDED,
    SMALL,
    Stopwatch,
    exported,
    imported,
    lose,
    safe_cells,
    win,
)


def test_the_clock_runs_from_the_first_reveal_to_the_end_and_skips_pauses(controller, store, watch):
    watch.wait(5)
    controller.open((0, 0))
    watch.wait(3)
    controller.pause()
    watch.wait(60)
    assert controller.game.seconds == 3
    controller.unpause()
    watch.wait(2)
    win(controller)
    watch.wait(9)
    assert controller.game.seconds == store.last_game().replay.seconds == 5
    assert controller.ending.replay.seconds == 5
    assert store.statistics()[0].best_seconds == 5


def test_nothing_moves_or_helps_during_a_pause(controller):
    controller.open((0, 0))
    before = controller.game.position
    controller.pause()
    assert not controller.open(safe_cells(controller.game)[0])
    assert not controller.undo()
    assert (controller.next_hint(), controller.odds(), controller.bot_step()) == (None,) * 3
    assert (controller.game.position, controller.advantages) == (before, set())


def test_a_click_reveals_a_hidden_cell_and_chords_on_a_clue(store):
    controller = Controller(store, Settings(board=SMALL))
    for cell in ((0, 0), (0, 2)):
        controller.open(cell)
    assert controller.game.position[0, 3] == "."
    controller.play("flag", (1, 3))
    controller.open((0, 2))
    assert controller.game.position[0, 3] == "1"


def test_hints_come_in_three_stages_and_begin_again_after_a_move(store):
    controller = Controller(store, Settings(board=SMALL))
    controller.open((0, 0))
    first, second, third, again = (controller.next_hint() for _ in range(4))
    assert len({first.text, second.text, third.text}) == 3
    assert again == third
    assert not first.safe
    controller.open(third.safe[0])
    assert controller.game.status == "playing"
    controller.next_hint()
    assert controller.hint_stage == 1


def test_setting_a_flag_keeps_the_hint_at_its_stage_and_in_its_place(store):
    controller = Controller(store, Settings(board=Layout.parse(".*.....*.\n.........")))
    for cell in [(0, 0), (1, 0), (1, 1), (0, 8), (1, 8), (1, 7)]:
        controller.open(cell)
    controller.next_hint()
    where = controller.next_hint()
    assert all(col > 4 for _, col in where.clues)
    controller.play("flag", (0, 7))
    controller.play("flag", (0, 1))
    assert controller.next_hint().safe == ((0, 6), (1, 6))
    assert controller.hint_stage == 3


@pytest.mark.parametrize(
    ("aid", "mark"),
    [("next_hint", "hints"), ("odds", "odds"), ("bot_step", "bot"), ("undo", "undo")],
)
def test_a_game_with_help_counts_but_sets_no_record(controller, store, aid, mark):
    controller.play("flag", (8, 8))
    controller.play("flag", (8, 8))
    assert getattr(controller, aid)()  # the bot's move is the first reveal, so it cannot lose
    controller = Controller(store, store.unfinished_game())
    if controller.game.status == "ready":
        controller.open((0, 0))
    for flag in controller.game.position.flags:
        controller.play("flag", flag)
    win(controller)
    assert controller.advantages == {mark}
    assert not controller.ending.is_personal_best
    (entry,) = store.statistics()
    assert (entry.games, entry.marked, entry.best_seconds, entry.best_streak) == (1, 1, None, 0)


@pytest.mark.parametrize("known", [Settings(seed=1), Settings(board=SMALL)])
def test_a_known_board_is_marked(store, known):
    assert Controller(store, known).advantages == {"known-board"}


def test_a_personal_best_must_beat_the_old_one(controller, watch):
    standings = []
    for seconds in (20, 30, 10, 10):
        controller.new_board()
        controller.open((0, 0))
        watch.wait(seconds)
        win(controller)
        standings.append((controller.ending.is_personal_best, controller.ending.previous_best))
    assert standings == [(True, None), (False, 20), (True, 20), (False, 10)]


def test_the_bot_wins_a_board_that_needs_no_guess_past_a_wrong_flag(store):
    controller = Controller(store, Settings(board=SMALL.with_start((0, 0))))
    controller.play("flag", (0, 3))
    for _ in range(20):
        if step := controller.bot_step():
            assert "safe" in step.reason
            assert "eveal" not in step.reason  # no orders for a move that it has made itself
    assert controller.game.status == "won"


def test_wins_lead_up_the_levels_and_stop_at_the_top(store):
    controller = Controller(store)
    names = []
    for _ in range(5):
        names.append(controller.game.level.name)
        controller.next_level()
    assert names == ["beginner", "intermediate", "advanced", "expert", "expert"]
    assert Controller(store).settings.level.name == "expert"


def test_a_retry_is_the_same_board_from_the_same_start(controller):
    controller.open((4, 4))
    opening, mines = controller.game.position, controller.game.layout.mines
    lose(controller)
    code = controller.ending.code
    controller.retry()
    assert (controller.game.position, controller.game.layout.mines) == (opening, mines)
    assert controller.game.layout == Layout.parse(code)
    assert controller.advantages == {"known-board"}
    controller.new_board()
    assert (controller.game.layout, controller.advantages) == (None, set())


def test_a_retry_after_one_reveal_opens_there_too(controller):
    controller.open((4, 4))
    opening = controller.game.position
    controller.retry()
    assert controller.game.position == opening


def test_undo_on_a_fresh_board_goes_back_to_the_game_that_was_left(controller, watch):
    assert not controller.can_undo
    controller.open((4, 4))
    watch.wait(3)
    position = controller.game.position
    controller.retry()
    controller.new_board()
    watch.wait(60)
    assert controller.undo()
    assert (controller.game.position, controller.game.seconds) == (position, 3)
    assert not controller.advantages

    controller.new_board()
    controller.play("flag", (0, 0))
    assert controller.undo()
    assert not controller.undo()


def test_a_finished_game_is_not_gone_back_to(controller):
    controller.open((4, 4))
    lose(controller)
    controller.new_board()
    assert not controller.undo()


def test_trying_again_in_someone_elses_fair_game_is_fair(controller, store):
    other = Controller(store, Settings(mode="fair", board=COIN))
    other.open((0, 0))
    other.open((1, 2))
    controller.try_from(other.game.replay, 1)
    controller.open((0, 2))
    assert controller.game.status == "won"


def test_a_board_won_at_one_click_can_still_be_retried(store):
    controller = Controller(store, Settings("5x5/0"))
    controller.open((0, 0))
    controller.retry()
    assert controller.game.status == "ready"


def test_an_undone_loss_counts_once_and_keeps_its_replay(controller, store):
    controller.open((0, 0))
    lose(controller)
    loss = controller.game_id
    assert controller.undo()
    assert [(it.games, it.wins) for it in store.statistics()] == [(1, 0)]
    controller = Controller(store, store.unfinished_game())
    win(controller)
    assert not controller.undo()
    assert [(it.games, it.wins, it.marked) for it in store.statistics()] == [(1, 1, 1)]
    assert store.game(loss).replay.status == "lost"


def test_trying_again_from_a_move_brings_back_its_position_and_time(controller, store, watch):
    controller.open((0, 0))
    watch.wait(4)
    controller.open(safe_cells(controller.game)[0])
    position = controller.game.position
    watch.wait(4)
    lose(controller)
    replay = controller.ending.replay
    with pytest.raises(InvalidArgument, match="no move 3"):
        controller.try_from(replay, 3)
    controller.try_from(replay, 2)
    assert (controller.game.position, controller.game.seconds) == (position, 4)
    assert Controller(store, store.unfinished_game()).game.position == position
    assert controller.advantages == {"practice"}


@pytest.mark.parametrize("rule", ["safe", "any"])
def test_trying_again_is_reviewed_like_the_same_moves_played_through(store, tmp_path, rule):
    controller = Controller(store, Settings(seed=2, first_click=rule))
    controller.play("flag", (8, 8))
    controller.play("flag", (8, 8))
    controller.open((0, 0))
    win(controller)
    original = controller.ending.replay
    controller.try_from(original, 3)
    assert controller.can_undo == (rule == "any")
    controller = Controller(store, store.unfinished_game())
    win(controller)
    replays = [controller.ending.replay, store.last_game().replay]
    for name in ("game.json", "game.rawvf"):
        save(replays[1], tmp_path / name)
        replays.append(load(tmp_path / name))
    expected = [move.safety for move in review(original).moves]
    assert (expected[0] == 1) == (rule == "safe")
    for replay in replays:
        assert [move.safety for move in review(replay).moves] == expected


@pytest.mark.parametrize(
    ("chosen", "chance"),
    [
        (Settings(), 0),
        (Settings(mode="no-guess"), 0),
        (Settings(mode="fair", board=SMALL), 0),
        (Settings(first_click="any"), 10 / 81),
        (Settings(mode="no-guess", board=SMALL), 2 / 24),
    ],
)
def test_help_before_the_first_move_knows_whether_it_is_safe(store, chosen, chance):
    controller = Controller(store, chosen)
    assert controller.why((1, 3)).chance == pytest.approx(chance)
    assert controller.odds().probabilities[1, 3] == pytest.approx(chance)
    assert controller.adviser.hint().safety == pytest.approx(1 - chance)


def test_a_refused_first_reveal_changes_nothing(store):
    controller = Controller(store, Settings("4x4/10", first_click="opening"))
    with pytest.raises(InvalidArgument, match="corner"):
        controller.open((1, 1))
    assert store.unfinished_game() is None
    assert controller.open((0, 0))


def test_a_resumed_fair_game_is_still_fair(store):
    Controller(store, Settings(mode="fair", board=COIN)).open((0, 0))
    controller = Controller(store, store.unfinished_game())
    controller.open((0, 2))
    assert controller.game.status == "won"
    assert store.last_game().replay.layout.mines == ((1, 2),)


def test_lose_start_anew_move_quit_resume(controller):
    controller.open((0, 0))
    lose(controller)
    controller.new_board()
    controller.open((4, 4))
    with Store() as later:
        resumed = Controller(later, later.unfinished_game()).game
    assert resumed.status == "playing"
    assert (resumed.position, resumed.layout) == (controller.game.position, controller.game.layout)


def test_only_the_game_played_last_is_offered(controller, store):
    controller.open((0, 0))
    left = controller.game_id
    assert store.interrupted_game().id == left
    controller.new_board()
    controller.open((0, 0))
    lose(controller)
    assert store.interrupted_game() is None
    assert store.unfinished_game().id == left


ACTIONS = st.tuples(
    st.sampled_from(["reveal", "flag", "chord", "undo"]), st.integers(0, 4), st.integers(0, 5)
)


@settings(max_examples=40)
@given(
    st.sampled_from(["classic", "fair", "no-guess"]),
    st.integers(0, 2**64 - 1),
    st.lists(ACTIONS, min_size=1, max_size=15),
)
def test_every_move_is_saved_whole(mode, seed, actions):
    watch = Stopwatch()
    with Store() as store:
        controller = Controller(store, Settings(Level(5, 6, 4), mode, seed=seed), watch)
        for kind, *cell in actions:
            watch.wait(0.25)
            if controller.undo() if kind == "undo" else controller.play(kind, tuple(cell)):
                twin = Controller(store, store.game(controller.game_id), watch)
                assert _state(twin) == _state(controller)


def _state(controller):
    game = controller.game
    settings = replace(controller.settings, seed=None)
    return settings, controller.advantages, game.position, game.replay, game.seconds


def test_two_copies_on_one_game_both_keep_their_moves(controller, store):
    controller.open((0, 0))
    with Store() as other_store:
        other = Controller(other_store, other_store.unfinished_game())
        first, second = sorted(controller.game.position.hidden)[:2]
        controller.play("flag", first)
        other.play("flag", second)
        assert "copy" in other.take_notices()[0]
        assert other.advantages == {"known-board"}
    assert controller.take_notices() == []
    assert store.game(controller.game_id).moves[-1].cell == first
    assert store.game(other.game_id).moves[-1].cell == second


def test_a_copy_catches_up_and_keeps_the_time_that_it_showed(controller, store, watch):
    controller.open((0, 0))
    other = Controller(store, store.unfinished_game(), Stopwatch())
    assert not controller.catch_up()
    other.play("flag", safe_cells(other.game)[0])
    watch.wait(500)
    controller.save_clock()
    assert controller.catch_up()
    assert (controller.game.position, controller.game.seconds) == (other.game.position, 500)


def test_time_without_a_move_is_saved_too(controller, store, watch):
    controller.open((0, 0))
    watch.wait(7)
    controller.save_clock()
    watch.wait(3600)
    resumed = Controller(store, store.unfinished_game(), watch)
    watch.wait(1)
    assert resumed.game.seconds == 8
    assert resumed.settings == CROWDED


def test_the_bot_gives_no_orders_about_a_flag_on_its_guess(store):
    controller = Controller(store, Settings(board=COIN.with_start((0, 0))))
    for cell in ((0, 2), (1, 2)):
        controller.play("flag", cell)
    assert "flag" in controller.adviser.hint().stages[-1].text
    reason = controller.bot_step().reason
    assert "50%" in reason
    assert "flag" not in reason
    assert controller.is_over


@pytest.mark.parametrize(
    ("board", "mode", "is_promised"),
    [(COIN, "fair", True), (COIN, "classic", False), (SMALL, "fair", False)],
)
def test_the_coach_knows_that_a_fair_guess_never_loses(store, board, mode, is_promised):
    controller = Controller(store, Settings(mode=mode, board=board.with_start((0, 0))))
    news, _, move = (controller.next_hint().text for _ in range(3))
    reason = controller.bot_step().reason
    assert ["never loses" in text for text in (news, move, reason)] == [is_promised] * 3


@pytest.mark.parametrize(("leave", "marks"), [("retry", {"known-board"}), ("new_board", set())])
def test_mines_seen_in_a_retry_set_no_record_in_the_game_that_was_left(controller, leave, marks):
    controller.open((4, 4))
    left = controller.game_id
    getattr(controller, leave)()
    controller.open((4, 4))
    lose(controller)
    controller.resume(controller.store.unfinished_game())
    assert (controller.game_id, controller.advantages) == (left, marks)


def test_a_board_studied_in_another_copy_is_on_the_clock(controller, store, watch):
    controller.open((0, 0))
    watch.wait(2)
    controller.pause()
    other = Controller(store, store.unfinished_game(), watch)
    assert other.paused
    other.unpause()
    watch.wait(30)
    other.set_away(True)
    watch.wait(100)
    controller.unpause()
    watch.wait(1)
    win(controller)
    assert store.statistics()[0].best_seconds == 33


def test_help_in_another_copy_spoils_the_record(controller, store):
    controller.open((0, 0))
    Controller(store, store.unfinished_game()).odds()
    win(controller)
    assert controller.advantages == store.last_game().advantages == {"odds"}


def test_being_away_stops_the_clock_but_is_no_pause(controller, store, watch):
    controller.open((0, 0))
    controller.set_away(True)
    watch.wait(9)
    assert (controller.paused, controller.game.seconds) == (True, 0)
    assert not Controller(store, store.unfinished_game()).paused
    controller.pause()
    controller.set_away(False)
    assert controller.paused


def test_a_corrected_clock_never_goes_below_what_was_saved(controller, watch):
    controller.open((0, 0))
    watch.wait(5)
    controller.save_clock()
    watch.wait(60)
    controller.correct_clock(6)
    assert controller.game.seconds == 6
    controller.correct_clock(1)
    assert controller.game.seconds == 5


def test_practice_is_kept_and_counts_for_nothing(controller, store):
    controller.open((0, 0))
    win(controller)
    before = store.statistics()
    replay = controller.ending.replay
    for finish in (win, lose):
        controller.try_from(replay, len(replay.moves) - 1)
        finish(controller)
        assert store.last_game().id == controller.game_id
    controller.undo()
    assert (store.statistics(), store.unfinished_count()) == (before, 0)


def test_practice_leaves_a_way_back_to_the_game_in_progress(controller):
    controller.open((0, 0))
    lose(controller)
    replay = controller.ending.replay
    controller.new_board()
    controller.open((4, 4))
    left = controller.game_id
    controller.try_from(replay, 1)
    assert controller.undo()
    assert (controller.game_id, controller.advantages) == (left, set())


def test_the_boards_after_a_resumed_seed_are_not_known(store):
    Controller(store, Settings("9x9/35", seed=7)).open((0, 0))
    controller = Controller(store, store.unfinished_game())
    assert controller.advantages == {"known-board"}
    controller.new_board()
    assert not controller.advantages


def test_a_given_board_outlasts_a_restart_and_leaves_no_trace(store):
    given = Controller(store, Settings(mode="fair", board=SMALL))
    assert store.unfinished_game() is None
    again = Controller(store, store.game(given.game_id))
    assert (again.game.layout, again.game.mode) == (SMALL, "fair")
    again.new_board()
    assert store.game(given.game_id) is None


def test_each_first_click_rule_has_its_own_record_and_one_click_sets_none(controller, store, watch):
    for rule, seconds in (("opening", 5), ("safe", 9)):
        controller.start(replace(CROWDED, first_click=rule))
        controller.open((0, 0))
        watch.wait(seconds)
        win(controller)
        assert (controller.ending.is_personal_best, controller.ending.previous_best) == (True, None)
    controller.start(Settings("5x5/0"))
    controller.open((0, 0))
    assert not controller.ending.is_personal_best
    empty, crowded = store.statistics()
    assert (empty.wins, empty.best_seconds, empty.records) == (1, None, ())
    times = [(it.first_click, it.value) for it in crowded.records if it.figure == "seconds"]
    assert times == [("opening", 5), ("safe", 9)]


@pytest.mark.parametrize("mode", ["classic", "no-guess"])
def test_boards_for_practice_have_the_3bv_asked_for(store, mode):
    controller = Controller(store, Settings(mode=mode, seed=3, bbbv=range(6, 9)))
    for _ in range(5):
        controller.open((4, 4))
        assert 6 <= controller.game.layout.bbbv <= 8
        assert "practice" in controller.advantages
        controller.new_board()
    with pytest.raises(NoBoardFound, match="had from 1 to 1"):
        Controller(store, Settings("99x99/0", bbbv=range(2, 9))).open((0, 0))


@pytest.mark.parametrize("option", [{"bbbv": range(12, 30)}, {"efficiency": 120}, {"pace": "45"}])
def test_a_saved_game_keeps_every_option_for_the_boards_that_follow(store, tmp_path, option):
    settings = Settings("9x9/20", **option)
    first = Controller(store, settings)
    first.play("flag", min(first.game.position.hidden))
    with Store(tmp_path / "other") as other:
        imported(other, exported(store))
        for it in (store, other):
            resumed = Controller(it, it.unfinished_game())
            resumed.new_board()
            assert replace(resumed.settings, board=None) == settings
