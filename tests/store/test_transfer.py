import gzip
import json

import pytest

from sapper import ParseError
from sapper.formats.files import load_bytes
from sapper.game.replay import details_of
from sapper.play.controller import Controller
from sapper.store.games import Merged
from sapper.store.history import Selection, list_games
from sapper.store.preferences import read_preferences, save_preferences
from sapper.store.store import Store
from tests.formats import builders
from tests.play.boards import exported, imported, lose, safe_cells, win


@pytest.fixture
def other(tmp_path):
    with Store(tmp_path / "other") as store:
        yield store


@pytest.fixture
def played(controller, store, watch):
    """A loss that was undone and won, and a paused game with an idle click."""
    controller.open((0, 0))
    lose(controller)
    controller.undo()
    watch.wait(3)
    win(controller)
    controller.new_board()
    controller.open((0, 0))
    controller.open((0, 0))
    controller.play("flag", controller.game.layout.mines[0])
    controller.pause()
    save_preferences(store, theme="light")
    return controller


@pytest.mark.parametrize(
    "saved_again",
    [
        lambda data: data,
        gzip.compress,
        lambda data: data.decode().replace("\n", "\r\n").encode("utf-8-sig") + b"\r\n",
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_an_export_carries_everything_and_a_second_import_nothing(
    played, store, other, saved_again
):
    data = saved_again(exported(store))
    assert imported(other, data).games == {Merged.ADDED: 3}
    assert imported(other, data).games == {Merged.KNOWN: 3}
    assert exported(other) == exported(store) == gzip.decompress(exported(store, gzipped=True))
    assert (other.statistics(), read_preferences(other).theme) == (store.statistics(), "light")
    resumed = Controller(other, other.unfinished_game())
    assert (resumed.paused, resumed.game.replay) == (True, played.game.replay)
    assert len(details_of(resumed.game.replay).idle_clicks) == 1


def test_a_game_that_went_on_is_brought_up_to_date_and_never_back(played, store, other):
    earlier = exported(store)
    imported(other, earlier)
    played.unpause()
    win(played)
    assert imported(other, exported(store)).games == {Merged.KNOWN: 2, Merged.UPDATED: 1}
    assert imported(other, earlier).games == {Merged.KNOWN: 3}
    assert other.statistics() == store.statistics()


def test_a_game_that_went_two_ways_is_kept_twice(played, store, other):
    imported(other, exported(store))
    twin = Controller(other, other.unfinished_game())
    for controller, cell in zip((played, twin), safe_cells(played.game), strict=False):
        controller.unpause()
        controller.play("flag", cell)
    assert imported(other, exported(store)).games[Merged.COPIED] == 1
    assert imported(other, exported(store)).games == {Merged.KNOWN: 3}
    assert other.unfinished_count() == 2


def with_last_game(**changes):
    def change(lines):
        record = json.loads(lines[3])
        record["row"] |= changes
        return [*lines[:3], json.dumps(record).encode(), *lines[4:]]

    return change


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [*lines[:-2], lines[-2][:20]], "cut short"),
        (lambda lines: [gzip.compress(b"\n".join(lines))[:-30]], "cut short"),
        (lambda lines: [*lines[:2], *lines[3:]], "rows, and has"),
        (lambda lines: lines * 2, "after its end"),
        (lambda lines: [lines[0].replace(b"2", b"3"), *lines[1:]], "newer sapper"),
        (lambda lines: [it.replace(b'"preferences"', b'"games;"') for it in lines], "no row"),
        (
            lambda lines: [
                it.replace(b'"theme","value"', b'"theme","value":[],"x"') for it in lines
            ],
            r"expected text @ preferences\.value",
        ),
        (with_last_game(level="junk"), "line 4: .*unknown level"),
        (with_last_game(seconds=float("inf")), r"expected a time .* @ games\.seconds"),
        (with_last_game(moves="AA=="), "cut short"),
        (with_last_game(undos=2**70), "@ games.undos"),
        (with_last_game(id="../x"), "@ games.id"),
        (with_last_game(marks=None), "@ games.marks"),
        (with_last_game(mode=[]), "mode"),
    ],
)
def test_a_damaged_export_adds_nothing(played, store, other, damage, problem):
    with pytest.raises(ParseError, match=f"^file: .*{problem}"):
        imported(other, b"\n".join(damage(exported(store).splitlines())))
    assert list_games(other, Selection()) == []


def test_a_damaged_game_does_not_spoil_the_export_and_an_import_mends_it(played, store, other):
    whole = exported(store)
    store.write(lambda it: it.execute("UPDATE games SET layout = 'x' WHERE status = 'won'"))
    assert imported(other, exported(store)).games == {Merged.ADDED: 2}
    assert "damaged" in store.take_warnings()[0]
    imported(store, whole)
    assert exported(store) == whole


def test_another_program_s_replay_is_listed_whole_and_counts_for_nothing(store):
    data = builders.evf(builders.LAYOUT, builders.winning_events(), name=b"Ada")
    replay = load_bytes(data, "a.evf")
    assert imported(store, data, "folder/a.evf").games == {Merged.ADDED: 1}
    assert imported(store, data, "b.evf").games == {Merged.KNOWN: 1}
    (entry,) = list_games(store, Selection(imported=True))
    assert (entry.player, entry.file, entry.status) == ("Ada", "a.evf", "won")
    stored = store.game(entry.id).replay
    assert stored == replay
    assert details_of(stored).idle_clicks == details_of(replay).idle_clicks != ()
    assert (store.statistics(), store.last_game()) == ([], None)
