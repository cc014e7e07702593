"""Stored data of every release opens. The files are never to be made again: add others."""

import datetime
import shutil
from pathlib import Path

import pytest

from sapper.game.replay import details_of
from sapper.play.controller import Controller
from sapper.store.dailies import dailies_on
from sapper.store.history import Selection, list_games
from sapper.store.players import players_of
from sapper.store.preferences import last_settings, read_preferences
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.store.summaries import summarize_some
from sapper.store.trainer_log import TrainerLog
from sapper.trainer.mistakes import search_games
from tests.play.boards import exported, imported, win

RELEASED = Path(__file__).with_name("released")


def take_in(name, store):
    if name.endswith(".db"):
        store.database.path.parent.mkdir(parents=True)
        shutil.copy(RELEASED / name, store.database.path)
    else:
        import_whole(name, store)


def import_whole(name, store):
    imported(store, (RELEASED / name).read_bytes())


@pytest.mark.parametrize("is_exported", [False, True])
def test_the_database_of_the_first_release(store, tmp_path, is_exported):
    with Store(tmp_path / "first") if is_exported else store as first:
        take_in("version-1.db", first)
        if is_exported:
            imported(store, exported(first, gzipped=True))
    summary = [(it.level, it.mode, it.games, it.wins, it.marked) for it in store.statistics()]
    assert summary == [("beginner", "classic", 3, 2, 1), ("9x9/35", "fair", 1, 1, 0)]
    assert store.statistics()[0].best_seconds == 12.5
    assert (store.last_game().replay.won, store.last_game().replay.seconds) == (True, 40)
    assert last_settings(store) == Settings("intermediate", "no-guess", "easy")
    assert read_preferences(store).theme == "light"

    loss = list_games(store, Selection(status="lost"))[0]
    summarize_some(store, [loss.id])
    solved = store.game(loss.id).replay.bbbv_solved
    assert list_games(store, Selection(status="lost"))[0].bbbv_solved == solved > 0

    controller = Controller(store, store.interrupted_game(), lambda: 0.0)
    game = controller.game
    assert (game.seconds, game.mines_left, controller.advantages) == (7.25, 39, {"odds"})
    assert [move.kind for move in game.moves] == ["reveal", "flag"]
    win(controller)
    assert controller.take_notices() == []


@pytest.mark.parametrize("name", ["version-2.db", "export-1.jsonl"])
def test_the_second_database_and_its_export(store, name):
    take_in(name, store)
    entries = list_games(store, Selection())
    assert [(it.status, it.seconds, it.advantages) for it in entries[:-1]] == [
        ("playing", 7.25, ["undo"]),
        ("won", 20, ["known-board"]),
        ("lost", 0, ["practice"]),
        ("won", 5, ["undo"]),
        ("lost", 3, []),
        ("won", 12.5, []),
    ]
    assert [(it.mode, it.games, it.wins) for it in store.statistics()] == [
        ("classic", 2, 2),
        ("no-guess", 1, 1),
    ]
    foreign = store.game(entries[-1].id).replay
    assert (foreign.player, foreign.won, len(details_of(foreign).idle_clicks)) == ("Ada", True, 1)
    assert [(it.subject, it.seconds) for it in TrainerLog(store).attempts()] == [("1-2-1", 4.5)]
    assert dailies_on(store, datetime.date(2026, 12, 1))["beginner"].status == "won"

    controller = Controller(store, store.interrupted_game())
    assert (controller.paused, controller.game.mines_left) == (True, 38)
    assert controller.game.replay.clicks == (2, 3, 0)
    controller.unpause()
    win(controller)
    assert controller.take_notices() == []


@pytest.mark.parametrize(
    ("name", "way_in"),
    [
        ("version-2-every-table.db", take_in),
        ("version-2-every-table.db", import_whole),
        ("export-1-every-table.jsonl", take_in),
    ],
)
def test_every_table_of_the_second_release(store, name, way_in):
    way_in(name, store)
    days = [dailies_on(store, datetime.date(2026, 12, day))["beginner"] for day in range(1, 6)]
    assert [(it.status, it.seconds, it.cleared, it.help) for it in days] == [
        ("won", 9, 1, set()),
        ("lost", 4, 0.2, set()),
        ("given-up", 0, 0, set()),
        ("unplayed", 0, 0, set()),
        ("playing", 3, 0, {"hints"}),
    ]
    log = TrainerLog(store)
    scores = [(it.kind, it.score) for it in log.attempts()]
    assert scores == [("drill", 1), ("mistake", 0), ("lesson", 1), ("run", 17)]
    search_games(log, 10, 60)
    assert log.attempts()[1].subject in [it.id for it in log.mistakes()]
    assert len(list_games(store, Selection())) == 5

    win(Controller(store, store.interrupted_game(), lambda: 0.0))
    assert dailies_on(store, days[-1].day)["beginner"][3:] == ("won", 3, 1, {"hints"})
    assert store.take_warnings() == []


def test_the_database_of_the_first_release_can_be_imported(store):
    import_whole("version-1.db", store)
    assert (store.statistics()[0].best_seconds, store.interrupted_game().seconds) == (12.5, 7.25)


@pytest.mark.parametrize("name", ["version-3.db", "version-4.db", "export-2.jsonl"])
def test_the_later_databases_and_their_export(store, name):
    take_in(name, store)
    games = [store.game(entry.id) for entry in list_games(store, Selection())]
    (race,) = (game for game in games if game.attachments)
    assert (len(games), race.status, race.seconds) == (12, "won", 11)
    assert set(race.attachments) == {"race1", "pointer"}
    assert race.replay.pointer[-1] == (2, 1.5, 2.5, 1)
    assert (read_preferences(store).name, players_of(store)) == ("Ada", {"Ada": True})
    assert store.take_warnings() == []
