import json
import re
from xml.etree import ElementTree

import pytest

from sapper import Guess, Position, compare_guesses
from sapper.cli.commands import analyze as analyze_command
from sapper.cli.rendering import heat_map
from sapper.present.analysis.findings import Findings
from sapper.present.analysis.heat_map import heat_map_svg
from tests.solver.test_explanation import tangle


def test_the_map_the_proofs_and_the_reason(cli):
    result = cli("analyze", "-", input="4x2/1\n01?F\n01#h\n")
    assert result.stdout.splitlines() == [
        "     0   1   2   3",
        "0    0   1 50%   S",
        "1    0   1 50%   S",
        "The chance of a mine, in %. S: proved safe. M: proved mine.",
        "",
        "Proved safe  2 (0,3) (1,3)",
        "Proved mines 0",
        "",
        "Flagged, but safe: (0,3).",
        "2 layouts fit.",
        "",
        "Why (0,3) is safe:",
        "1. The board has 1 mine. The 1 at (0,1) needs 1 mine. That uses up every mine. "
        "So the cells (0,3) and (1,3) are safe.",
    ]


def test_json_and_svg(cli, tmp_path):
    picture = tmp_path / "map.svg"
    result = cli("analyze", "-", "--mines", 1, "--json", "--svg", picture, input="01.\n01.\n")
    record = json.loads(result.stdout)
    assert record["probabilities"] == [[0, 0, 0.5], [0, 0, 0.5]]
    assert (record["safe"], record["mines"], record["exact"], record["steps"]) == ([], [], True, [])
    assert record["best_guess"]["safety"] == record["best_guess"]["win_chance"] == 0.5
    assert [node.text for node in ElementTree.parse(picture).iter()].count("50") == 2


def test_a_count_from_the_size_proves_nothing_until_it_is_given(cli):
    """The numbers account for all ten mines, if there are ten."""
    rows = ["." * 9, "233333332", *["0" * 9] * 4, "0" * 6 + "111", "0" * 6 + "1..", "0" * 6 + "1.."]
    text = "\n".join(rows)
    result = cli("analyze", "-", "--json", input=text)
    record = json.loads(result.stdout)
    assert "assumed to be 10, as usual" in result.stderr
    assert (record["mine_count"], record["in_doubt"]) == (10, [[8, 8]])
    assert record["safe"] == [[7, 8], [8, 7]]
    assert 0 < record["probabilities"][8][8] < 1
    printed = cli("analyze", "-", input=text).stdout
    assert "(8,8) is safe if the board has 10 mines. If so, add --mines 10" in printed
    record = json.loads(cli("analyze", "-", "--mines", 10, "--json", input=text).stdout)
    assert ([8, 8] in record["safe"], record["in_doubt"]) == (True, [])


@pytest.mark.parametrize(
    ("guessed", "condition", "option"),
    [
        ("left wall, right wall", "the board ends on the left", "--cut right"),
        ("(0,0)", "(0,0) is a 1", "--as-read"),
    ],
)
def test_a_cell_that_needs_a_guess_is_in_doubt_until_one_option(cli, guessed, condition, option):
    text = f"11..\n....\nguessed: {guessed}"
    record = json.loads(cli("analyze", "-", "--json", "--why", "0,2", input=text).stdout)
    assert (record["safe"], record["in_doubt"], record["steps"]) == ([], [[0, 2], [1, 2]], [])
    assert record["why"]["verdict"] == "undecided"
    assert record["best_guess"]["safety"] < 1
    printed = cli("analyze", "-", input=text).stdout
    assert f"(0,2) and (1,2) are safe if {condition}. If so, add {option}" in printed
    assert printed.splitlines()[1].split()[3] == "S?"
    assert "(0,2) and (1,2) are safe if" in cli("analyze", "-", "--svg", "-", input=text).stdout
    record = json.loads(cli("analyze", "-", *option.split(), "--json", input=text).stdout)
    assert (record["safe"], record["in_doubt"]) == ([[0, 2], [1, 2]], [])


def test_a_doubtful_cell_that_clashes_is_left_out_and_the_rest_is_answered(cli):
    printed = cli("analyze", "-", "--mines", 2, input="11..8\n.....\nguessed: (0,4)").stdout
    assert "Proved safe  2 (0,2) (1,2)" in printed
    assert "(0,4) does not fit the numbers as it was read" in printed


def test_a_piece_proves_less_and_says_what_its_odds_assume(cli):
    crop = "4x4/3\n02..\n02..\n12..\n....\n"
    record = json.loads(cli("analyze", "-", "--cut", "all", "--json", input=crop).stdout)
    assert [2, 2] not in record["safe"]
    assert (record["cut"], record["density"]) == (["top", "bottom", "left", "right"], 0.2)
    printed = cli("analyze", "-", "--cut", "top,left", "--mines", 99, input=crop).stdout
    assert "the chances assume that 20.6% of it is mines" in printed


def test_with_no_mine_count_the_odds_assume_a_density(cli):
    result = cli("analyze", "-", input="1..\n")
    assert "0    1   M 20%" in result.stdout
    assert "--mines" in result.stderr


def test_why_answers_for_any_cell(cli):
    position = "4x2/2\n01..\n01..\n"
    printed = cli("analyze", "-", "--why", "0,2", input=position).stdout
    assert "(0,2) cannot be known: the chance of a mine is 50%." in printed
    found = json.loads(cli("analyze", "-", "--why", "0,2", "--json", input=position).stdout)["why"]
    assert [0, 2] in found["with_mine"]
    assert [1, 2] in found["without"]
    record = json.loads(cli("analyze", "-", "--why", "0,1", "--json", input="3x1/1\n1..").stdout)
    assert (record["why"]["verdict"], record["steps"][-1]["mines"]) == ("mine", [[0, 1]])


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("1..\n", ["--cut", "up"], "choose from top, bottom, left, right"),
        ("1..\n", ["--why", "0,3"], "off the board"),
        ("02.\n01.\n", ["--mines", 2], "fit as a piece of a larger board: add --cut"),
        ("1..\n", ["--mines", 7], "too many mines"),
        ("03.\n...\n", ["--mines", 3], "(0,1)"),
        ("1..\n", ["--mines", 1, "--timeout", "nan"], "time-out"),
        ("1..\n", ["--mines", 1, "--svg", "no/such/folder.svg"], "no such folder"),
    ],
)
def test_bad_input(cli, text, options, words):
    result = cli("analyze", "-", *options, input=text)
    assert (result.returncode, result.stdout) == (2, "")
    assert words in result.stderr


def test_the_picture_never_replaces_the_position(cli, tmp_path):
    path = tmp_path / "position.txt"
    path.write_text("3x1/1\n1..\n")
    assert cli("analyze", path, "--svg", path).returncode == 2
    assert path.read_text() == "3x1/1\n1..\n"


def test_the_picture_replaces_a_file_only_by_force(cli, tmp_path):
    (path := tmp_path / "map.svg").write_text("mine")
    assert "--force" in cli("analyze", "-", "--svg", path, input="3x1/1\n1..").stderr
    assert path.read_text() == "mine"
    cli("analyze", "-", "--svg", path, "--force", input="3x1/1\n1..")
    assert path.read_text().startswith("<svg")


def test_estimates_are_called_so(cli):
    position = tangle(40)
    printed = cli("analyze", "-", "--timeout", 0.2, input=str(position)).stdout
    assert "estimated chance" in printed
    assert "could not tell" in printed
    assert "(an estimate)" in printed
    assert "estimated" in heat_map_svg(Findings(position, 0.1))


@pytest.mark.parametrize(("mine_count", "figure"), [(1, "01"), (399, "99")])
def test_only_a_proof_reads_as_certain(mine_count, figure):
    position = Position.parse(("." * 20 + "\n") * 20, mine_count)
    rows = heat_map.heat_map(Findings(position)).plain.splitlines()[1:21]
    assert {word for row in rows for word in row.split()[1:]} == {figure}


def test_a_narrow_terminal_gets_strips(monkeypatch):
    position = Position.parse(("." * 30 + "\n") * 2, 15)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    lines = heat_map.heat_map(Findings(position)).plain.splitlines()
    assert max(map(len, lines)) <= 80
    assert re.findall(r"\d+", lines[0] + lines[4]) == [str(col) for col in range(30)]


def test_deep_lists_the_guesses_or_says_why_it_cannot(tmp_path, capsys):
    def printed(**options):
        analyze_command.run(str(path), deep=True, **options)
        return capsys.readouterr()

    (path := tmp_path / "guess.txt").write_text("4x3/3\n1...\n....\n...1")
    guesses = json.loads(printed(as_json=True).out)["guesses"]
    expected = compare_guesses(Position.parse(path.read_text()))
    assert [Guess(**it | {"cell": tuple(it["cell"])}) for it in guesses] == expected
    assert "1= (0,2) is 75.0% safe, and wins 61.1%." in printed().out
    assert "whole board" in printed(cut="all").err
