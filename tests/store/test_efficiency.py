"""The efficiency that SQL works out is the replay's."""

import pytest

from sapper import Layout
from sapper.play.controller import Controller
from sapper.store.history import Selection, list_games
from sapper.store.latest import latest_games
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import exported, imported
from tests.store.test_released import take_in

BOARD = Layout.parse("..*..\n.....\n....*")


def play(store, start, cells):
    controller = Controller(store, Settings(board=BOARD.with_start(start)))
    for cell in cells:
        controller.open(cell)
    return controller.ending.replay


@pytest.mark.parametrize(("start", "cells"), [((2, 0), [(0, 4)]), (None, [(2, 0), (0, 4)])])
def test_a_start_that_was_dealt_open_counts_as_a_click(store, tmp_path, start, cells):
    assert play(store, start, cells).efficiency == 1
    with Store(tmp_path / "other") as other:
        imported(other, exported(store))
        for it in (store, other):
            assert [game.efficiency for game in list_games(it, Selection())] == [1]
            assert [game.clicks for game in latest_games(it, Selection())] == [2]


def test_the_history_is_sorted_by_the_efficiency_that_it_shows(store):
    play(store, (2, 0), [(1, 1), (0, 4)])  # an idle click, and the start
    play(store, None, [(2, 0), (0, 4)])
    play(store, (2, 0), [(1, 1), (0, 4)])
    listed = list_games(store, Selection(order="efficiency"))
    assert [game.efficiency for game in listed] == [1, 2 / 3, 2 / 3]


@pytest.mark.parametrize("name", ["version-2-every-table.db", "version-3.db"])
def test_the_games_of_earlier_releases_are_counted_so_too(store, name):
    take_in(name, store)
    finished = [it for it in list_games(store, Selection()) if it.efficiency]
    replays = [store.game(it.id).replay for it in finished]
    assert [it.efficiency for it in finished] == [it.efficiency for it in replays]
    assert any(it.efficiency < it.bbbv_solved / sum(it.clicks) for it in replays)
