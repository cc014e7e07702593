import csv
import json

from sapper import Layout, Move, Replay, save
from tests.formats import builders
from tests.formats.builders import LAYOUT

BLUNDER = Replay(LAYOUT, [Move("reveal", (2, 0)), Move("reveal", (0, 2), 4)], 4)


def test_it_prints_the_verdict_and_the_board_of_a_key_moment(cli, tmp_path):
    save(BLUNDER, tmp_path / "game.json")
    lines = cli("review", tmp_path / "game.json").stdout.splitlines()
    assert lines[0] == "This one could be worked out: it had to be a mine."
    assert "At 4.0 s, Open (0,2): Blunder" in lines
    assert "0  0 1 ? + ." in lines
    assert any(line.startswith("4.0 s from 0.0 s: (0,3) had to be safe") for line in lines)


def test_of_a_large_board_it_shows_the_part_around_the_move(cli, tmp_path):
    layout = Layout.from_mines([(90, 70), (99, 98), (98, 98), (98, 99)], 100, 100)
    save(Replay(layout, [Move("reveal", (0, 0)), Move("reveal", (90, 70))], 0), tmp_path / "a.json")
    rows = [line.split() for line in cli("review", tmp_path / "a.json").stdout.splitlines()]
    columns = next(row for row in rows if row[:1] == ["55"])
    assert next(row for row in rows if row[:1] == ["90"])[1 + columns.index("70")] == "?"


def test_json_of_another_programs_replay(cli):
    data = builders.avf(LAYOUT, builders.winning_events())
    record = json.loads(cli("review", "-", "--json", input=data).stdout)
    assert record["outcome"] == "won"
    assert [move["verdict"] for move in record["moves"]] == ["first", *["proved"] * 3]
    assert (record["moves"][1]["cell"], record["moves"][1]["safety"]) == ([1, 2], 1)


def test_one_bad_file_does_not_stop_a_folder(cli, tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "a-cut.rmv").write_bytes(builders.rmv(LAYOUT, builders.winning_events())[:60])
    (tmp_path / "more" / "won.AVF").write_bytes(builders.avf(LAYOUT, builders.winning_events()))
    save(BLUNDER, tmp_path / "lost.json")
    result = cli("review", tmp_path)
    assert (result.returncode, result.stderr.count("\n")) == (0, 1)
    assert "a-cut.rmv: damaged or cut-off RMV" in result.stderr
    assert "Games 2   Wins 1   Lost to a mistake 1" in result.stdout
    assert result.stdout.endswith("1      1  a proof by one number at a time\n")
    record = json.loads(cli("review", tmp_path, "--json").stdout)
    assert record["missed"] == [{"kind": "single", "count": 1, "fatal": 1}]
    assert [entry["file"] for entry in record["skipped"]] == ["a-cut.rmv"]


def test_by_default_it_takes_the_last_game(cli):
    nothing = cli("review")
    assert (nothing.returncode, "no finished game yet" in nothing.stderr) == (2, True)
    cli("play", "--plain", "--board", LAYOUT.code, input="2 0\n0 2\n")
    assert json.loads(cli("review", "--json").stdout)["outcome"] == "mistake"


def test_what_cannot_be_reviewed(cli, tmp_path):
    for argument, message in ((LAYOUT.code, "not a replay"), (tmp_path, "there is no replay")):
        result = cli("review", argument)
        assert (result.returncode, message in result.stderr) == (2, True)


def test_csv_has_a_row_for_each_move(cli, tmp_path):
    save(BLUNDER, tmp_path / "game.json")
    first, last = csv.DictReader(cli("review", tmp_path / "game.json", "--csv").stdout.splitlines())
    assert (first["theme"], first["verdict"]) == ("", "first")
    assert (last["think_seconds"], last["theme"], last["verdict"]) == ("4.0", "single", "blunder")
