import pytest

from sapper import Move
from sapper.formats.files import load_bytes
from tests.formats.builders import LAYOUT, at, rawvf

READY_TO_CHORD = at("lc lr", 0, 2, 0) + at("rc rr", 0, 0, 2)


def play(events, **options):
    return load_bytes(rawvf(LAYOUT, events, **options))


@pytest.mark.parametrize(
    ("buttons", "chords"),
    [
        ("lc rc lr rr", 1),
        ("lc rc rr lr", 1),
        ("rc lc lr rr", 1),
        ("rc lc rr lr", 1),
        ("mc mr", 1),
        ("sc lr", 1),
        ("rc lc lr lc lr rr", 2),
        ("lc rc rr rc rr lr", 2),
    ],
)
def test_ways_to_chord_count_no_other_click(buttons, chords):
    replay = play(READY_TO_CHORD + at(buttons, 10, 1, 2))
    assert replay.moves[2:] == (Move("chord", (1, 2), 0.01),)
    assert replay.clicks == (1, 1, chords)


def test_the_second_release_of_a_chord_does_not_reveal():
    assert len(play(READY_TO_CHORD + at("lc rc rr lr", 10, 0, 4)).moves) == 2


def test_a_release_acts_where_the_pointer_is_then():
    assert play(at("lc", 0, 0, 2) + at("lr", 0, 2, 0)).moves == (Move("reveal", (2, 0)),)


def test_a_release_without_a_press_does_nothing():
    assert play(at("lr", 0, 2, 0)).moves == ()


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (3, 0), (0, 5)])
def test_clicks_off_the_board_are_only_counted(cell):
    replay = play(at("lc lr rc rr mc mr", 0, *cell))
    assert (replay.moves, replay.clicks) == ((), (1, 1, 1))


def test_a_flag_protects_a_cell_and_a_question_mark_does_not():
    assert play(at("rc rr lc lr", 0, 0, 2), marks=True).status == "ready"
    assert play(at("rc rr rc rr lc lr", 0, 0, 2), marks=True).status == "lost"


def test_question_marks_can_be_switched_on_in_the_game():
    assert len(play(at("mt" + " rc rr" * 3, 0, 0, 2)).moves) == 2


def test_time_runs_from_the_first_reveal_and_never_back():
    events = at("rc rr", -900, 0, 2) + at("lc lr", 100, 2, 0) + at("lc lr", 600, 1, 4)
    replay = play(events + at("lc lr", 590, 0, 3) + at("mv", 2100, 0, 0))
    assert [move.seconds for move in replay.moves] == [0, 0, 0.5, 0.5]
    assert (replay.status, replay.seconds) == ("playing", 2)


def test_events_after_the_end_are_ignored():
    replay = play(at("lc lr", 0, 2, 0) + at("lc lr", 700, 0, 2) + at("lc lr", 900, 0, 4))
    assert (replay.status, replay.seconds, replay.clicks) == ("lost", 0.7, (2, 0, 0))


def test_a_first_move_on_a_mine_shows_that_it_was_not_protected():
    assert play(at("lc lr", 0, 0, 2)).first_click == "any"
