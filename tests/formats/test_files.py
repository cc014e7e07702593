import os
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import (
    Game,
    InvalidArgument,
    Layout,
    LimitExceeded,
    Move,
    ParseError,
    Position,
    Replay,
    load,
    save,
)
from sapper.formats import disk
from sapper.formats.files import load_bytes, load_replay, read
from sapper.formats.native import replay_from_json, replay_to_json
from tests import oracle, strategies
from tests.formats.builders import LAYOUT

FIXTURES = Path(__file__).parent / "fixtures"


@st.composite
def replays(draw):
    """Any moves at all, wasted and undone ones included, at whole milliseconds."""
    layout = draw(strategies.layouts())
    cells = oracle.cells(layout.rows, layout.cols)
    start = draw(st.none() | st.sampled_from([cell for cell in cells if cell not in layout.mines]))
    now = 0
    mode = draw(st.sampled_from(["classic", "no-guess", "fair"]))
    game = Game(layout.with_start(start), seed=1, mode=mode, clock=lambda: now)
    actions = st.sampled_from(["reveal", "flag", "chord", "undo"])
    for action, cell in draw(st.lists(st.tuples(actions, st.sampled_from(cells)), max_size=12)):
        game.undo() if action == "undo" else game.play(action, cell)
        now += draw(st.integers(0, 40)) / 8
    return game.replay


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


def round_trip(thing, path):
    save(thing, path)
    return load(path)


@settings(max_examples=60)
@given(replays())
def test_replays_round_trip(folder, replay):
    assert round_trip(replay, folder / "game.json") == replay
    assert round_trip(replay, folder / "game.RAWVF") == replay


@settings(max_examples=30)
@given(strategies.layouts())
def test_layouts_round_trip(folder, layout):
    for name in ("a.txt", "a.json", "a.mbf", "a.mine", "a"):
        assert round_trip(layout, folder / name) == layout


@settings(max_examples=30)
@given(strategies.positions())
def test_positions_round_trip(folder, position):
    for name in ("b.txt", "b.json", "b.mine"):
        save(position, folder / name)
        assert read(folder / name).as_position() == position


@given(st.text(max_size=12))
@settings(max_examples=30)
def test_no_name_can_break_a_file(folder, name):
    replay = Replay(LAYOUT, [Move("reveal", (2, 0))], 0, player=f"{name}\nBoard:\n\x1b[2J\ud800")
    assert round_trip(replay, folder / "name.json") == replay
    assert round_trip(replay, folder / "name.rawvf").moves == replay.moves


def test_the_start_that_the_player_opened_stays_a_move(tmp_path):
    replay = Replay(LAYOUT.with_start((2, 0)), [Move("reveal", (2, 0))], 3.0)
    assert round_trip(replay, tmp_path / "game.rawvf") == replay


def test_a_replay_from_the_first_release_still_opens():
    """Never change this fixture: it stands for the files that players have kept."""
    assert load(FIXTURES / "replay-version-1.json") == Replay(
        Layout.parse("..*..\n.....\nS...*"),
        [
            Move("flag", (0, 2), 0),
            Move("chord", (1, 2), 0),
            Move("reveal", (1, 4), 1.25),
            Move("reveal", (0, 4), 2.5),
        ],
        2.5,
        undos=1,
        clicks=(4, 1, 1),
        first_click="any",
        player="Zoë",
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":2', "version 2: it needs a newer sapper"),
        ('"moves"', '"steps"', r"required field missing @ \$.moves"),
        ('"seconds":1.0', '"seconds":NaN', r"found nan, expected seconds from 0 .* @ \$.seconds"),
        ('"undos":0', '"undos":"0"', r"found '0', expected a whole number .* @ \$.undos"),
        ('"flag":0', '"flag":-1', r"found -1, .* @ \$.clicks.'flag'"),
        ('"mode":"classic"', '"mode":"easy"', r"'easy': choose from classic.* @ \$.mode"),
        ('"reveal",2,0', '"dig",2,0', "move 1 .* unknown kind of move 'dig'"),
        ('"reveal",2,0', '"reveal",3,0', "move 1 .* off the board"),
        ('"reveal",2,0', '"reveal",2', "move 1 .* expected \\[kind, row, col, seconds\\]"),
    ],
)
def test_a_damaged_json_replay(old, new, message):
    text = replay_to_json(Replay(LAYOUT, [Move("reveal", (2, 0))], 1.0))
    with pytest.raises(ParseError, match=message):
        replay_from_json(text.replace(old, new))


def test_each_loader_gives_its_kind(tmp_path):
    moves = [Move("reveal", (2, 0)), Move("flag", (0, 3)), Move("chord", (1, 2))]
    save(Replay(LAYOUT, moves, 0), tmp_path / "lost.json")
    save(Position.parse("1."), tmp_path / "position.txt")
    assert read(tmp_path / "lost.json").as_layout() == LAYOUT
    assert read(tmp_path / "lost.json").as_position() == Position.parse("01.F.\n0112.\n0001.", 2)
    assert read(LAYOUT.with_start((0, 1)).code).as_position().clues == {(0, 1): 1}
    with pytest.raises(InvalidArgument, match=r"this is a position"):
        read(tmp_path / "position.txt").as_layout()
    with pytest.raises(InvalidArgument, match="this is a layout, not a replay"):
        load_replay(LAYOUT.code)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("missing.txt", "missing.txt: no such file"),
        (".", "a folder|cannot be read"),
        ("", "expected the name of a file"),
        ("a\0b", "expected the name of a file"),
        (None, "expected the name of a file"),
        ("x" * 5000, "cannot be read|no such file"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_paths_that_lead_nowhere(path, message):
    with pytest.raises(InvalidArgument, match=message):
        load(path)


def test_the_size_limit_holds_for_files_memory_and_endless_streams(tmp_path, monkeypatch):
    class Endless:
        def read(self, size):
            return bytes(size)

    with (tmp_path / "huge").open("wb") as file:
        file.truncate(disk.MAX_FILE_BYTES + 1)
    monkeypatch.setattr(sys, "stdin", type("Stdin", (), {"buffer": Endless()}))
    for source in (tmp_path / "huge", "-"):
        with pytest.raises(LimitExceeded, match="at most 64 MB"):
            load(source)
    with pytest.raises(LimitExceeded, match="at most 64 MB"):
        load_bytes(bytes(disk.MAX_FILE_BYTES + 1))


@pytest.mark.parametrize(
    ("thing", "name", "message"),
    [
        (LAYOUT, "a.avf", "does not write '.avf' files"),
        (LAYOUT, "a.rawvf", "not a replay"),
        (LAYOUT, "missing/a.txt", "no such folder"),
        (Position.parse("1."), "a.mbf", "does not say where the mines are"),
        (Position.parse("1."), "a.mine", "no mine count"),
        (Layout.from_mines([], 1, 256), "a.mbf", "at most 255 rows and columns"),
        ("text", "a.txt", "not str"),
    ],
)
def test_what_cannot_be_saved_leaves_nothing(thing, name, message, tmp_path):
    with pytest.raises((InvalidArgument, LimitExceeded), match=message):
        save(thing, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "board.txt"
    path.write_text("precious")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InvalidArgument, match="No space left"):
        save(LAYOUT, path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "precious")


def test_saving_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "board.txt", tmp_path / "link.txt"
    target.touch(0o600)
    link.symlink_to(target)
    mode = target.stat().st_mode
    save(LAYOUT, link)
    assert (link.is_symlink(), load(target), target.stat().st_mode) == (True, LAYOUT, mode)


@pytest.mark.parametrize("prose", ["hello", "hello there, my dear", "Notes:\nbuy 2 eggs"])
def test_prose_is_not_taken_for_one_kind_of_board(prose, tmp_path):
    (tmp_path / "notes.txt").write_text(prose)
    with pytest.raises(ParseError, match=r"line 1, column \d: this text is not a board"):
        load(tmp_path / "notes.txt")
