import datetime
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

import sapper
from sapper.play.controller import Controller
from sapper.play.daily import start_daily
from sapper.present.transfer import import_sentence
from sapper.store import games
from sapper.store.dailies import dailies_on
from sapper.store.games import Merged
from sapper.store.history import Selection, list_games
from sapper.store.packing import pack
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.store.trainer_log import Attempt, AttemptKind, TrainerLog
from tests.play.boards import SMALL, Stopwatch, exported, imported, lose, safe_cells, sync, win

DAY = datetime.date(2027, 1, 31)
MACHINES = st.integers(0, 2)
DEEDS = ["move", "flag", "lose", "win", "undo", "odds", "wait", "delete", "daily", "resume", "file"]


@pytest.fixture
def other(tmp_path):
    with Store(tmp_path / "other") as store:
        yield store


def all_games(store):
    return store.read(lambda it: games.find_all(it, "move_count > 0 ORDER BY id")) or []


def contents(store):
    listed = [
        (it.id, pack(it.moves), it.status, it.seconds, it.advantages, it.is_counted, it.played_at)
        for it in all_games(store)
    ]
    return listed, store.statistics(), dailies_on(store, DAY)


def do(deed, controller, watch, folder):
    store, game = controller.store, controller.game
    watch.wait(9 if deed == "wait" else 0.25)
    if deed == "daily":
        start_daily(controller, "beginner", DAY)
    elif deed == "resume" and (saved := store.unfinished_game(but=controller.game_id)):
        controller.resume(saved)
    elif deed in ("undo", "odds"):
        getattr(controller, deed)()
    elif deed == "delete":
        controller.delete(controller.game_id)
    elif deed == "file" and controller.is_over:
        sapper.save(game.replay, folder / "game.json")
    elif deed == "file" and (folder / "game.json").exists():
        imported(store, (folder / "game.json").read_bytes())
    elif game.layout is None:
        controller.open((0, 0))
    elif deed in ("flag", "lose"):
        controller.play("flag" if deed == "flag" else "reveal", game.layout.mines[deed == "flag"])
    elif deed in ("move", "win"):
        for cell in safe_cells(game)[: None if deed == "win" else 1]:
            controller.play("reveal", cell)
    controller.save_clock()


@settings(max_examples=30, phases=[Phase.explicit, Phase.generate])  # shrinking takes minutes
@given(
    st.booleans(),
    st.lists(st.tuples(MACHINES, st.sampled_from(DEEDS) | MACHINES), min_size=6, max_size=20),
)
@example(False, [(0, "win"), (1, "lose"), (2, "move"), (2, "lose"), (0, 1), (1, 2)])
@example(True, [(0, "win"), (1, "delete"), (1, "daily"), (1, "move"), (0, 1)])
def test_after_any_syncs_one_each_way_leaves_two_stores_alike(is_daily, steps):
    """A step is something done on a machine, or an import there from another."""
    with tempfile.TemporaryDirectory() as name:
        folder, watches = Path(name), [Stopwatch() for _ in range(3)]
        stores = [Store(folder / str(number)) for number in range(3)]
        first = Controller(stores[0], Settings("5x5/16"), watches[0])
        for deed in ["daily"] * is_daily + ["move"]:
            do(deed, first, watches[0], folder)
        players = [first]
        for store, watch in zip(stores[1:], watches[1:], strict=True):
            sync(stores[0], store)
            players.append(Controller(store, store.unfinished_game(), watch))
        for who, deed in steps:
            if isinstance(deed, str):
                do(deed, players[who], watches[who], folder)
            else:
                sync(stores[deed], stores[who])
                players[who].catch_up()
        for one, other in [stores[:2], stores[1:], stores[:2]]:
            played = [it for store in (one, other) for it in all_games(store) if not it.origin]
            sync(one, other)
            sync(other, one)
            assert contents(one) == contents(other)
            kept = [pack(it.moves) for it in all_games(one)]
            assert all(any(it.startswith(pack(game.moves)) for it in kept) for game in played)
            assert set(sync(one, other).games) <= {Merged.KNOWN}
        assert contents(stores[0]) == contents(stores[2])
        for store in stores:
            store.close()


def test_one_game_finished_in_two_ways_is_two_games_and_no_record(controller, store, other, watch):
    controller.open((0, 0))
    sync(store, other)
    lose(Controller(other, other.unfinished_game()))
    watch.wait(3)
    win(controller)
    for source, target in [(store, other), (other, store)] * 2:
        sync(source, target)
    assert contents(store) == contents(other)
    assert [(it.games, it.wins, it.best_seconds) for it in store.statistics()] == [(2, 1, None)]


@pytest.mark.parametrize("deed", ["odds", "wait", "lose"])
def test_what_another_machine_showed_of_a_game_marks_it(controller, store, other, watch, deed):
    controller.open((0, 0))
    sync(store, other)
    clock = Stopwatch()
    elsewhere = Controller(other, other.unfinished_game(), clock)
    do(deed, elsewhere, clock, None)
    if deed == "lose":
        elsewhere.delete(elsewhere.game_id)
    watch.wait(3)
    win(controller)
    assert store.statistics()[0].best_seconds == 3
    sync(other, store)
    assert store.statistics()[0].best_seconds is None


def test_a_game_finished_on_another_machine_keeps_its_record(controller, store, other, watch):
    controller.open((0, 0))
    sync(store, other)
    elsewhere = Controller(other, other.unfinished_game(), watch)
    watch.wait(3)
    win(elsewhere)
    sync(store, other)
    sync(other, store)
    assert store.statistics()[0].best_seconds == other.statistics()[0].best_seconds == 3


@pytest.mark.parametrize("chosen", [Settings("9x9/35"), Settings(board=SMALL.with_start((0, 0)))])
@pytest.mark.parametrize("finish", [win, lose])
def test_one_s_own_game_is_known_in_any_format(store, other, tmp_path, watch, chosen, finish):
    controller = Controller(store, chosen, watch)
    controller.play("flag", (3, 5))
    controller.play("flag", (3, 5))
    for moment in ("early", "late"):
        watch.wait(1.23456)
        do("move", controller, watch, None) if moment == "early" else finish(controller)
        for extension in ("json", "rawvf"):
            sapper.save(store.game(controller.game_id).replay, tmp_path / f"{moment}.{extension}")
    for path in sorted(tmp_path.glob("*.[jr][sa]*"), reverse=True):
        assert imported(store, path.read_bytes(), path.name).games == {Merged.KNOWN: 1}
        imported(other, path.read_bytes(), path.name)
    assert [it.imported for it in list_games(other, Selection())] == [True]
    sync(store, other)
    assert [it.imported for it in list_games(other, Selection())] == [False]


def test_a_game_dated_a_year_ahead_misdates_no_other(controller, store, monkeypatch):
    with monkeypatch.context() as patch:
        ahead = time.time() + 365 * 86400
        patch.setattr("time.time", lambda: ahead)
        controller.open((0, 0))
        lose(controller)
    assert store.last_game().id == controller.game_id
    controller.new_board()
    controller.open((0, 0))
    assert store.interrupted_game().played_at == pytest.approx(time.time(), abs=600)
    win(controller)
    assert store.last_game().id == controller.game_id


def test_an_import_of_training_alone_says_so(store, other):
    TrainerLog(store).add(Attempt("a", 1.0, AttemptKind.DRILL, "single", 1, 2.0, None))
    assert import_sentence(sync(store, other)) == "0 games added. 1 training result added."
    assert import_sentence(sync(store, other)) == "0 games added."


def test_attachments_and_own_names_travel(controller, store, other):
    controller.attach("race", b"early")
    controller.open((0, 0))
    sync(store, other)
    win(controller)
    controller.attach("pointer", b"\0\xff")
    for place, row in ((store, ("Ada", 0, 2.0)), (other, ("Ada", 1, 1.0))):
        place.write(lambda it, row=row: it.execute("INSERT INTO players VALUES (?, ?, ?)", row))
    sync(other, store)
    sync(store, other)
    assert other.last_game().attachments == {"race": b"early", "pointer": b"\0\xff"}
    assert exported(other) == exported(store)


def test_a_daily_result_with_a_missing_value_is_refused(controller, store):
    start_daily(controller, "beginner", DAY)
    damaged = exported(store).replace(b'"status":"unplayed"', b'"status":null')
    with pytest.raises(sapper.ParseError, match=r"found None, expected text @ dailies\.status"):
        imported(store, damaged)
    damaged = exported(store).replace(b'"cleared":0.0', b'"cleared":7')
    with pytest.raises(sapper.ParseError, match="a row of dailies: CHECK"):
        imported(store, damaged)
