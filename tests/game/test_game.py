import copy
import pickle

import numpy as np
import pytest

from sapper import Game, InvalidArgument, Layout, Level, Move, SapperError


class Clock:
    def __init__(self):
        self.now = 100.0

    def __call__(self):
        return self.now


def game_on(text, **options):
    return Game(Layout.parse(text.replace("/", "\n")), **options)


def shown(game):
    return str(game).replace("\n", "/")


def test_one_flood_opens_a_large_board():
    game = Game(Layout.from_mines([(99, 99)], 100, 100))
    game.reveal((0, 0))
    assert (game.status, len(game.position.clues)) == ("won", 9999)


@pytest.mark.parametrize("kind", ["reveal", "flag", "chord"])
@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, 3), (0,), "00", (0.0, 1), None, (True, 0)])
def test_a_bad_cell_is_refused_and_changes_nothing(kind, cell):
    game = Game("3x3/1")
    with pytest.raises(InvalidArgument, match="cell"):
        getattr(game, kind)(cell)
    assert (game.status, game.layout, game.moves, shown(game)) == ("ready", None, (), ".../.../...")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"level_or_layout": "4x4/16"}, "at most 15"),
        ({"level_or_layout": "9000x9000/1"}, "25,000,000"),
        ({"level_or_layout": 9}, "a level is"),
        ({"seed": -1}, "seed"),
        ({"first_click": "zero"}, "safe, opening, any"),
        ({"mode": "kind"}, "classic, no-guess, fair"),
        ({"mode": "no-guess", "grade": "evil"}, "easy, medium, hard"),
        ({"grade": "hard"}, "needs the mode 'no-guess'"),
        ({"clock": 5}, "clock"),
    ],
)
def test_bad_settings_are_refused_by_name(arguments, message):
    with pytest.raises(SapperError, match=message):
        Game(**{"level_or_layout": "beginner"} | arguments)


def test_an_opening_without_room_is_refused_and_the_game_can_still_start():
    game = Game("4x4/10", first_click="opening")
    with pytest.raises(InvalidArgument, match=r"room for 7 mines.*corner"):
        game.reveal((1, 1))
    assert (game.status, game.moves, game.seconds) == ("ready", (), 0)
    game.reveal((0, 0))
    assert game.position[0, 0] == "0"
    assert game.replay.clicks == (1, 0, 0)


def test_flags_never_decide_a_win():
    game = game_on("..*/...")
    game.reveal((0, 0))
    for cell, left in [((0, 2), 0), ((1, 2), -1), ((0, 2), 0), ((1, 2), 1)]:
        assert game.flag(cell)
        assert (game.status, game.mines_left) == ("playing", left)
    game.reveal((1, 2))
    assert (game.status, game.position.flags) == ("won", frozenset())


def test_a_chord_needs_its_flags_and_a_flag_stops_a_reveal():
    game = game_on("S../.*.")
    assert not game.chord((0, 0))
    game.flag((1, 1))
    assert not game.reveal((1, 1))
    assert shown(game) == "1../.F."
    assert game.chord((0, 0))
    assert shown(game) == "11./1F."


def test_a_chord_on_wrong_flags_loses_and_shows_where():
    game = game_on("S*.*/....")
    game.flag((1, 0))
    game.chord((0, 0))
    assert (game.status, game.exploded, shown(game)) == ("lost", ((0, 1),), "1X.*/F1..")
    assert not game.reveal((0, 2))
    assert not game.flag((0, 2))


def test_an_early_flag_stops_the_flood_until_a_chord_on_a_zero():
    game = game_on("....*")
    game.flag((0, 1))
    game.reveal((0, 0))
    game.flag((0, 1))
    assert shown(game) == "0...."
    game.chord((0, 0))
    assert (shown(game), game.status) == ("0001.", "won")


@pytest.mark.parametrize(("rule", "worst"), [("opening", "0"), ("safe", "8")])
def test_the_first_click_rule_is_kept(rule, worst):
    for seed in range(50):
        game = Game("5x5/16", seed=seed, first_click=rule)
        game.reveal((2, 2))
        assert "0" <= game.position[2, 2] <= worst


def test_without_a_rule_the_first_click_can_lose():
    games = [Game("2x1/1", seed=seed, first_click="any") for seed in range(20)]
    assert {game.reveal((0, 0)) and game.status for game in games} == {"won", "lost"}


def test_a_drawn_seed_plays_the_same_board_again():
    game = Game("expert")
    again = Game(Level(16, 30, 99), seed=game.seed)
    game.reveal((3, 4))
    again.reveal(np.array([3, 4]))
    assert game.layout == again.layout
    assert Game("expert").seed != game.seed


def test_undoing_the_first_reveal_makes_the_next_one_safe_again():
    game = Game("5x5/20", seed=1)
    game.reveal((0, 0))
    mine = game.layout.mines[0]
    assert game.undo()
    assert (game.status, game.layout, game.replay) == ("ready", None, None)
    game.reveal(mine)
    assert (game.status, game.replay.undos) == ("playing", 1)


def test_a_start_is_open_from_the_beginning_and_cannot_be_undone():
    game = game_on("S.*/...")
    assert not game.undo()
    assert (game.status, shown(game), game.moves) == ("playing", "01./01.", ())


def test_a_start_can_win_at_once():
    game = game_on("S.*")
    assert (game.status, game.seconds, game.replay.won) == ("won", 0, True)


def test_the_clock_runs_from_the_first_reveal_to_the_end():
    clock = Clock()
    game = game_on("..*/...", clock=clock)
    clock.now += 5
    game.flag((0, 2))
    clock.now += 5
    game.reveal((0, 0))
    clock.now += 3
    assert game.seconds == 3
    clock.now += 2
    game.reveal((1, 2))
    clock.now += 9
    assert game.seconds == game.replay.seconds == 5
    assert [move.seconds for move in game.replay.moves] == [0, 0, 5]


def test_a_clock_set_back_never_gives_a_move_an_earlier_time():
    clock = Clock()
    game = game_on("..*/...", clock=clock)
    game.reveal((0, 0))
    clock.now += 2
    game.flag((0, 2))
    clock.now -= 3600
    game.reveal((1, 2))
    assert game.replay.moves[-1] == Move("reveal", (1, 2), 2)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_by_itself(clone):
    game = game_on("S.*/...")
    other = clone(game)
    other.flag((0, 2))
    other.chord((0, 1))
    assert (shown(game), shown(other), other.status) == ("01./01.", "01F/011", "won")
    assert other.position.flags == {(0, 2)}


def test_a_position_is_a_snapshot():
    game = game_on("..*/...")
    before = game.position
    game.reveal((0, 0))
    assert before.clues == {}


def test_a_game_shows_itself_without_its_mines():
    game = game_on("S.*/...")
    assert repr(game) == "<Game 3x2/1, playing, 0 moves>"
    assert 'href="#mine"' not in game._repr_svg_()
    game.reveal((0, 2))
    assert 'href="#mine"' in game._repr_svg_()
