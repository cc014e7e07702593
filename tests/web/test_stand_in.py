"""What the static site's stand-in has recorded, as Python takes it in beside other tabs."""

import json
import zlib

import pytest

from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.web.worker import GameWorker
from tests.formats.test_race import RELEASED
from tests.web.pages import BOARD

_FORGED = RELEASED.rpartition(".")[0].replace(".won", ".lost")
IMPOSSIBLE = f"{_FORGED}.{zlib.crc32(_FORGED.encode()):08x}"

# Version 1, which browsers may hold: every release must take it in.
WIN = {
    "id": "a" * 24,
    "copy_id": "b" * 24,
    "options": {"level": "4x1/1", "mode": "classic", "grade": "", "first_click": "safe"},
    "opening": None,
    "mines": [[0, 1]],
    "base_moves": None,
    "clicks": [
        {"kind": "reveal", "cell": [0, 0], "seconds": 0, "is_move": True},
        {"kind": "chord", "cell": [0, 0], "seconds": 1.5, "is_move": False},
        {"kind": "reveal", "cell": [0, 3], "seconds": 2.25, "is_move": True},
    ],
    "seconds": 2.25,
    "paused": False,
    "auto_flagged": False,
}


@pytest.fixture
def store():
    with Store() as store:
        yield store


def take_over(*records, **tab):
    """The turn that follows, and the refusals."""
    worker = GameWorker()
    refusals = json.loads(worker.take_over(json.dumps({"records": records, **tab})).content)
    return json.loads(worker.receive("play", '{"tab": "a"}').content), refusals["refusals"]


def test_a_win_keeps_its_time_and_sets_a_record(store):
    turn, _ = take_over(WIN, WIN, tab="a", tab_game=WIN["id"], clock=None)
    assert (turn["game"]["seconds"], turn["game"]["result"]["is_best"]) == (2.25, True)
    assert [(it.games, it.best_seconds) for it in store.statistics()] == [(1, 2.25)]


def test_the_clock_runs_on_through_the_handover(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9 + 30)
    begun = WIN | {"clicks": WIN["clicks"][:1]}
    turn, _ = take_over(begun, tab="a", tab_game=WIN["id"], clock=[2.25, 1e9])
    assert 32.25 <= turn["game"]["seconds"] < 60


def test_a_game_that_went_two_ways_keeps_both_and_sets_no_record(store):
    take_over(WIN | {"clicks": WIN["clicks"][:1]})
    Controller(store, store.game(WIN["id"])).play("flag", (0, 1))
    loss = WIN | {"base_moves": 1, "clicks": [WIN["clicks"][2] | {"cell": [0, 1]}]}
    turn, _ = take_over(loss, loss, tab="a", tab_game=WIN["id"], clock=None)
    assert (turn["game"]["id"], turn["game"]["board"]) == (WIN["copy_id"], ["1X.."])
    assert "copy" in turn["notices"][0]
    original = store.game(WIN["id"])
    assert (len(original.moves), original.advantages) == (2, {"known-board"})
    assert [(it.games, it.marked) for it in store.statistics()] == [(1, 1)]


def test_the_same_tap_on_two_deals_makes_two_games(store):
    controller = Controller(store, Settings("4x1/1"))
    controller.play("flag", (0, 1))
    flagged = WIN | {"id": controller.game_id, "base_moves": 1}
    first, second = (flagged | {"mines": [[0, col]], "clicks": WIN["clicks"][:1]} for col in (1, 2))
    take_over(first, second)
    layouts = [store.game(it).layout.mines for it in (controller.game_id, WIN["copy_id"])]
    assert layouts == [((0, 1),), ((0, 2),)]


def test_the_last_clicks_that_changed_nothing_still_count():
    begun = WIN | {"clicks": WIN["clicks"][:2]}
    turn, _ = take_over(begun, tab="a", tab_game=WIN["id"], clock=None)
    assert turn["game"]["clicks"] == 2


def test_a_race_whose_moves_are_impossible_goes_on_as_a_plain_game(store):
    flag = {"kind": "flag", "cell": [0, 3], "seconds": 1, "is_move": True}
    opening = {"do": "race", "link": IMPOSSIBLE, "waits": True}
    raced = WIN | {"opening": opening, "mines": BOARD.mines, "clicks": [flag]}
    on_a_board = raced | {"id": "c" * 24, "opening": {"do": "board", "code": BOARD.code}}
    turn, refusals = take_over(raced, on_a_board, tab="a", tab_game=WIN["id"], clock=None)
    assert (refusals, turn["game"]["race"], turn["game"]["board"][0]) == ([], None, "001F..")
    assert turn["notices"] == [
        "The moves in this race link do not play out on its board. "
        "Your game is kept, without the race."
    ]
    assert len(store.game(WIN["id"]).moves) == 1


@pytest.mark.parametrize(
    "bad",
    [
        WIN | {"id": "c" * 24, "base_moves": 3},
        WIN | {"id": "c" * 24, "opening": {"do": "board", "code": BOARD.code[:-1]}},
        {"id": 3},
        None,
    ],
)
def test_a_record_that_is_refused_stops_no_other(store, bad):
    assert len(take_over(bad, WIN)[1]) == 1
    assert store.last_game().id == WIN["id"]
