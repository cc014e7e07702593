import os
import queue
import shutil
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from sapper.play.controller import Controller
from sapper.store import schema
from sapper.store.history import Selection, list_games
from sapper.store.packing import pack
from sapper.store.preferences import last_settings
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import CROWDED, Stopwatch, lose, win

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def file(sapper_home):
    sapper_home.mkdir(exist_ok=True)
    return sapper_home / "sapper.db"


def play_a_game():
    """Win a game on a store of its own, and return the warnings and the games it then counts."""
    with Store() as store:
        watch = Stopwatch()
        controller = Controller(store, CROWDED, watch)
        controller.open((0, 0))
        watch.wait(5)
        win(controller)
        games = sum(entry.games for entry in store.statistics())
        return controller.take_notices(), games


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_reading_creates_nothing(store, sapper_home):
    assert (store.statistics(), store.last_game(), last_settings(store)) == (
        [],
        None,
        Settings(mode="no-guess"),
    )
    assert not sapper_home.exists()


def test_statistics_are_kept_for_each_level_and_mode(store, watch):
    controller = Controller(store, clock=watch)
    for mode, seconds, finish in [
        ("classic", 30, win),
        ("classic", 10, win),
        ("fair", 1, win),
        ("classic", 50, win),
        ("classic", 2, lose),
        ("classic", 20, win),
        ("classic", 3, lambda _: None),
    ]:
        controller.start(Settings(CROWDED.level, mode))
        controller.open((0, 0))
        watch.wait(seconds)
        finish(controller)
    classic, fair = store.statistics()
    wins = [it.id for it in list_games(store, Selection().narrowed(mode="classic", status="won"))]
    assert [(it.figure, it.flags) for it in classic.records] == [
        (figure, False) for figure in ("seconds", "bbbv_per_second", "efficiency")
    ]
    assert store.game(classic.records[0].id).seconds == 10
    for record in classic.records[1:]:
        values = [getattr(store.game(it).replay, record.figure) for it in wins]
        assert record.value == pytest.approx(max(values))
    assert vars(classic) | {"records": ()} == {
        "level": "9x9/35",
        "mode": "classic",
        "games": 5,
        "wins": 4,
        "win_rate": 0.8,
        "marked": 0,
        "streak": 1,
        "best_streak": 3,
        "best_seconds": 10,
        "median_seconds": 25,
        "recent_seconds": (30, 10, 50, 20),
        "win_rates": (0.8,),
        "recent_wins": 4,
        "unfinished": 1,
        "records": (),
        "imported_records": (),
    }
    assert (fair.mode, fair.games, fair.median_seconds) == ("fair", 1, 1)


def _overwrite(file):
    file.write_bytes(b"not a database at all " * 300)


def _cut_short(file):
    os.truncate(file, 5000)


def _scramble(file):
    data = file.read_bytes()
    file.write_bytes(data[:4096] + b"\xa5" * (len(data) - 4096))


def _swap_for_a_stranger(file):
    file.unlink()
    run_sql(file, "CREATE TABLE games (title)")


@pytest.mark.parametrize("damage", [_overwrite, _cut_short, _scramble, _swap_for_a_stranger])
def test_a_damaged_database_is_set_aside_and_never_overwritten(file, damage):
    damaged = []
    for _ in range(2):
        play_a_game()
        damage(file)
        damaged.append(file.read_bytes())
        (warning, count), games = play_a_game()
        assert "set aside" in warning
        assert count.startswith("no game")
        assert games == 1
    aside = [it for it in file.parent.glob("*damaged*") if not it.name.endswith(("-wal", "-shm"))]
    assert sorted(path.read_bytes() for path in aside) == sorted(damaged)


DAMAGE = [
    "level = 'junk'",
    "level = '3x3/99'",
    "mode = 'junk'",
    "seconds = 'x'",
    "seconds = 9e999",
    "played_at = 9e999",
    "moves = x'00'",
    "seed = CAST(x'ff' AS TEXT)",
    "status = x'ff'",
    "bbbv = NULL",
]


@pytest.mark.parametrize("change", DAMAGE)
def test_a_damaged_game_hides_only_itself_and_is_named(file, change):
    for _ in range(3):
        play_a_game()
    _, (before,), (damaged,) = run_sql(file, "SELECT id FROM games ORDER BY played_at")
    run_sql(file, f"UPDATE games SET {change} WHERE id = '{damaged}'")
    with Store() as store:
        assert [(it.games, it.best_seconds) for it in store.statistics()] == [(2, 5)]
        assert store.last_game().id == before
        (warning,) = store.take_warnings()
    assert damaged in warning
    assert play_a_game()[1] == 3
    assert run_sql(file, "SELECT count(*) FROM games") == [(4,)]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET layout = 'sap1-x'",
        "UPDATE games SET level = '3x3/1'",
        "UPDATE games SET marks = CAST(x'ff' AS TEXT)",
        "UPDATE changes SET kept = 'x'",
        "DELETE FROM changes",
    ],
)
def test_damage_that_shows_only_on_opening_is_named_too(file, store, controller, change):
    controller.open((0, 0))
    controller.play("flag", controller.game.layout.mines[0])
    run_sql(file, change)
    assert store.unfinished_game() is None
    assert controller.game_id in store.take_warnings()[0]


def test_a_wrong_query_is_not_taken_for_damage(file, store):
    play_a_game()
    assert store.read(lambda connection: connection.execute("SELECT nothing_ FROM games")) is None
    assert "no such column" in store.take_warnings()[0]
    assert store.statistics()[0].games == 1


def test_a_column_of_someone_elses_keeps_its_value(file, controller):
    controller.open((0, 0))
    run_sql(file, "ALTER TABLE games ADD COLUMN note TEXT")
    run_sql(file, "UPDATE games SET note = 'mine'")
    win(controller)
    assert run_sql(file, "SELECT note FROM games") == [("mine",)]


def test_each_stop_and_each_return_of_saving_is_told(file, controller, store, lock):
    controller.open((0, 0))
    for cell in controller.game.layout.mines[:2]:
        lock.hold()
        controller.play("flag", cell)
        controller.save_clock()
        assert [it[-25:] for it in controller.take_notices()] == ["games are not being saved"]
        lock.release()
        controller.save_clock()
        assert controller.take_notices() == ["games are being saved again"]


@pytest.mark.parametrize("is_released_in_time", [True, False])
def test_a_win_under_a_lock_is_not_lost(file, controller, store, lock, is_released_in_time):
    controller.open((0, 0))
    lock.hold()
    win(controller)
    controller.new_board()
    if is_released_in_time:
        lock.release()
    store.close()
    lock.release()
    assert ("the next run takes in" in store.take_warnings()[-1]) != is_released_in_time
    with Store() as later:
        assert (later.statistics()[0].wins, later.unfinished_count()) == (1, 0)
    assert not list(file.parent.glob("unsaved*"))


def test_what_cannot_be_kept_anywhere_is_named(sapper_home, store, watch):
    sapper_home.write_text("a file where the folder should be")
    controller = Controller(store, CROWDED, watch)
    controller.open((0, 0))
    watch.wait(4)
    win(controller)
    store.close()
    assert "Lost: 9x9/35, won at 4.00 s" in store.take_warnings()[-1]


def test_a_reader_that_met_a_lock_sees_later_games(file, store, lock):
    shutil.copy(RELEASED / "version-1.db", file)
    lock.hold()  # so it cannot be migrated
    assert sum(it.games for it in store.statistics()) == 4
    lock.release()
    play_a_game()
    assert sum(it.games for it in store.statistics()) == 5


def test_a_move_writes_as_much_late_in_a_game_as_early(store, monkeypatch):
    controller = Controller(store, Settings("30x30/200"))
    packed = []
    for module in ("games", "rows"):
        monkeypatch.setattr(
            f"sapper.store.{module}.pack", lambda moves: packed.append(len(moves)) or pack(moves)
        )
    for _ in range(100):
        controller.play("flag", (0, 0))
    assert sum(packed) == len(store.unfinished_game().moves) == 100


def test_a_database_from_a_newer_release_is_left_untouched(file):
    play_a_game()
    run_sql(file, "PRAGMA user_version = 999")
    before = file.read_bytes()
    (warning,), _ = play_a_game()
    assert "newer release" in warning
    assert file.read_bytes() == before
    assert list(file.parent.glob("sapper.db*")) == [file]


def test_migrations_bring_an_older_database_up_to_date(file, monkeypatch):
    play_a_game()
    later = [*schema.MIGRATIONS, ("ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'new'",)]
    for module in ("database", "schema"):
        monkeypatch.setattr(f"sapper.store.{module}.MIGRATIONS", later)
    assert play_a_game() == ([], 2)
    assert run_sql(file, "SELECT note FROM games") == [("new",), ("new",)]
    assert run_sql(file, "PRAGMA user_version") == [(len(later),)]


def test_without_a_place_to_save_the_game_goes_on_with_one_warning(sapper_home):
    sapper_home.write_text("a file where the folder should be")
    (warning,), _ = play_a_game()
    assert "not being saved" in warning


def test_a_read_only_database_is_still_read(file, monkeypatch):
    play_a_game()
    connect = sqlite3.connect  # permissions would not stop root, so SQLite is told instead
    monkeypatch.setattr(
        sqlite3, "connect", lambda name, **options: connect(name.replace("=rwc", "=ro"), **options)
    )
    (warning,), games = play_a_game()
    assert "readonly" in warning
    assert games == 1


FULL_DISK = """
import resource
from sapper.play.controller import Controller
from sapper.store.store import Store
from tests.play.boards import CROWDED, safe_cells, win

controller = Controller(Store(), CROWDED)
controller.open((0, 0))
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
for cell in safe_cells(controller.game)[:3] * 2:
    controller.play("flag", cell)
assert not controller.is_saved
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
win(controller)
print(len(controller.take_notices()), len(controller.game.moves))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no RLIMIT_FSIZE")
def test_a_full_disk_is_told_and_saving_catches_up_later(store):
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", FULL_DISK], cwd=root)
    assert list(map(int, output.split())) == [2, len(store.last_game().replay.moves)]


def test_copies_that_start_together_all_save_their_games(store):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: play_a_game(), range(8)))
    assert [warnings for warnings, _ in results] == [[]] * 8
    assert store.statistics()[0].wins == 8


def test_moves_are_put_safe_from_a_power_cut_without_waiting(file, controller, monkeypatch):
    synced = queue.Queue()
    monkeypatch.setattr(
        os, "fsync", lambda it: synced.put((os.fstat(it).st_ino, threading.get_ident()))
    )
    controller.open((0, 0))
    log = Path(f"{file}-wal").stat().st_ino
    while (found := synced.get(timeout=30))[0] != log:
        pass
    assert found[1] != threading.get_ident()
