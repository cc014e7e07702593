"""`sapper history`, `export` and `import`, and saved games in place of files."""

import csv
import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

import sapper
from sapper import InvalidArgument
from sapper.cli.commands import convert, export, history, import_, review, show
from sapper.play.controller import Controller
from sapper.store.store import Store
from tests.play.boards import CROWDED, SMALL, Stopwatch, lose, win


@pytest.fixture
def ids():
    """Of a win, a loss and an unfinished game, in that order."""
    watch, found = Stopwatch(), []
    with Store() as store:
        for finish in (win, lose, Controller.save_clock):
            controller = Controller(store, CROWDED, watch)
            controller.open((0, 0))
            watch.wait(12.5)
            finish(controller)
            found.append(controller.game_id)
    return found


@pytest.fixture
def listed(capsys):
    def run(**options):
        capsys.readouterr()
        history.run(as_json=True, **options)
        return json.loads(capsys.readouterr().out)

    return run


def save_replay(path, player):
    game = sapper.Game(SMALL)
    game.reveal((0, 0))
    game.reveal((1, 3))
    sapper.save(replace(game.replay, player=player), path)


def test_the_list_is_newest_first_with_verdicts(ids, listed, capsys):
    unfinished, lost, won = listed()
    assert [it["id"] for it in (won, lost, unfinished)] == ids
    assert " ".join(won) == (
        "id played_at level mode grade status seconds bbbv bbbv_solved bbbv_per_second "
        "efficiency outcome mistakes help imported player file"
    )
    assert (won["outcome"], won["bbbv_per_second"]) == ("won", won["bbbv"] / 12.5)
    assert lost["outcome"] in ("mistake", "bad-luck")
    assert listed(status="WON", level="9x9/35", sort="time") == [won]
    assert listed(limit=1, page=2) == [lost]
    history.run(limit=2)
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["Id", ids[2][:8], ids[1][:8]]
    assert lines[3:5] == ["1 to 2 of 3 games.", "Add --page 2 for more."]
    with pytest.raises(InvalidArgument, match="choose from date, time, 3bv, speed, efficiency"):
        history.run(sort="luck")


def test_an_id_or_last_stands_for_a_file(ids, tmp_path, capsys):
    convert.run(ids[0][:8], str(tmp_path / "won.rawvf"))
    assert sapper.load(tmp_path / "won.rawvf").won
    review.run("last", as_json=True)
    assert json.loads(capsys.readouterr().out)["moves"][-1]["fatal"]
    with pytest.warns(UserWarning, match="sets no record"):
        show.run(ids[2])
    with Store() as store:
        assert store.game(ids[2]).advantages == {"known-board"}


def test_any_unfinished_game_is_resumed_by_its_id(ids, cli):
    with Store() as store:
        Controller(store).play("flag", (0, 0))
    assert "9x9/35" in cli("play", "--resume", ids[2][:8]).stdout


@pytest.mark.parametrize(("answer", "left"), [(b"y\n", 2), (b"\n", 3), (b"", 3)])
def test_deleting_asks_first(ids, listed, monkeypatch, answer, left):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(answer)))
    history.run(delete=ids[0])
    assert len(listed()) == left


def test_an_export_goes_through_a_pipe_to_another_home(ids, cli, listed, tmp_path, monkeypatch):
    before, data = listed(), cli("export", "-", input=b"").stdout
    monkeypatch.setenv("SAPPER_HOME", str(tmp_path / "other"))
    assert cli("import", "-", input=data).stdout == b"3 games added.\n"
    assert listed() == before


def test_an_export_replaces_only_an_export(ids, tmp_path):
    path = tmp_path / "games.gz"
    for _ in range(2):
        export.run(str(path))
    path.write_text("a letter")
    with pytest.raises(InvalidArgument, match="--force"):
        export.run(str(path))
    assert path.read_text() == "a letter"


def test_one_bad_file_does_not_stop_a_folder(tmp_path, listed, capsys):
    (folder := tmp_path / "replays" / "inner").mkdir(parents=True)
    (folder / "a.avf").write_bytes(b"\0junk")
    save_replay(folder / "b.json", "Ada")
    import_.run([str(folder.parent), str(tmp_path / "missing")])
    told = capsys.readouterr()
    assert told.out == "1 game added. 2 skipped.\n"
    assert ["a.avf" in told.err, "missing: no such file" in told.err] == [True, True]
    assert [(it["player"], it["file"], it["imported"]) for it in listed()] == [
        ("Ada", "b.json", True)
    ]
    with pytest.raises(InvalidArgument, match=r"a\.avf"):
        import_.run([str(folder / "a.avf")])


def test_names_stay_text_in_csv_and_on_the_terminal(tmp_path, capsys):
    save_replay(path := tmp_path / "@sum.json", "=1+1;-2\x1b[2J\ud800")
    import_.run([str(path)])
    capsys.readouterr()
    history.run(as_csv=True)
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (row["player"], row["file"]) == ("'=1+1;'-2\\x1b[2J?", "'@sum.json")
    history.run()
    assert "\x1b" not in capsys.readouterr().out


def test_a_start_after_a_finished_game_does_not_wait_for_cattrs(ids):
    with Store() as store:
        controller = Controller(store, CROWDED)
        controller.open((0, 0))
        win(controller)
    program = (
        "import sys, sapper.store.history as it\n"
        "assert it.Store().interrupted_game() is None and 'cattrs' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
