import io
import re
import shlex
import subprocess
import sys

import pytest

from sapper import Game, InvalidArgument, Layout, SapperError
from sapper.cli.commands import play as play_command
from sapper.play.controller import Controller
from sapper.store.store import Store
from tests.play.boards import COIN, SMALL, safe_cells


@pytest.fixture
def play(monkeypatch, capsys):
    """Type these lines at the prompt, in this process, and return what was printed."""

    def run(*lines, **options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        play_command.run(**options)
        return capsys.readouterr().out

    return run


def winning_moves(level, seed):
    game = Game(level, seed=seed)
    game.reveal((0, 0))
    return ["0 0"] + [f"{row} {col}" for row, col in safe_cells(game) if game.reveal((row, col))]


def saved_game():
    with Store() as store:
        return store.unfinished_game()


def test_sapper_alone_in_a_pipe_asks_for_a_level_and_ends_with_its_input(cli):
    result = cli()
    assert (result.returncode, result.stderr) == (0, "")
    for line in (
        "Beginner: 9x9, 10 mines, density 12.3%",
        "Intermediate: 16x16, 40 mines, density 15.6%",
        "Advanced: 24x24, 99 mines, density 17.2%",
        "Expert: 30x16, 99 mines, density 20.6%",
        "Custom",
    ):
        assert line in result.stdout


@pytest.mark.parametrize(
    ("answers", "title"),
    [
        (["2"], "Intermediate: 16x16"),
        (["", "nonsense", "7", " EXPERT "], "Expert: 30x16"),
        (["custom", "4x4/16", "5 4 3"], "5x4/3: 5x4"),
        (["6x5/2"], "6x5/2: 6x5"),
    ],
)
def test_choosing_a_level(play, answers, title):
    assert title in play(*answers).rpartition(f": {answers[-1].strip()}\n")[2]


@pytest.mark.parametrize(
    "line", ["f 1 3", "F 1,3", "  flag   1 , 3 ", "f1 3", "f (1, 3)", "f\t1;3"]
)
def test_a_move_can_be_typed_in_many_ways(play, line):
    assert "Flag put on row 1, column 3." in play(line, board=SMALL.code)


@pytest.mark.parametrize(
    "typo",
    [
        "3",
        "1 2 3",
        "x 1 2",
        "1.5 2",
        "-1 0",
        "4 0",
        "f",
        "undo 1 1",
        "\x1b[2J",
        "9" * 5000 + " 1",
        "1 3" + " " * 20_000 + "4",
    ],
    ids=lambda typo: repr(typo[:10]),
)
def test_a_typo_costs_nothing(play, typo):
    output = play("0 0", typo, board=SMALL.code)
    assert ("is off the board" if typo in ("-1 0", "4 0") else "is not a move") in output
    assert "\x1b" not in output
    assert len(saved_game().moves) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_moves_piped_from_windows(cli, encoding):
    moves = "0 0\r\n1 2\r\n".encode(encoding)
    result = cli("play", "--board", COIN.code, input=moves, env={"PYTHONIOENCODING": "cp1252"})
    assert b"You won" in result.stdout


def test_every_move_is_told_in_words(play):
    lines = ["0 0", "0 0", "c 0 2", "f 1 3", "1 3", "c 0 2", "undo", "row 1", "look 0 2"]
    output = play("quiet", *lines, board=SMALL.code)
    assert output.isascii()
    assert re.findall(r"Move: .+\n(.+)", output)[1:] == [
        "Row 0, column 0 shows 0, which opened 16 cells.",
        "Row 0, column 0 is open already, and shows 0.",
        "Row 0, column 2 shows 1 but has 0 flags around it.",
        "Flag put on row 1, column 3.",
        "Row 1, column 3 has a flag; f 1 3 takes it off.",
        "The chord opened 1 cell.",
        "Took back the move at row 0, column 2.",
        "Row 1, columns 0 to 1: 0; column 2: 1; column 3: flag; columns 4 to 5: hidden.",
        "Row 0, column 2: 1. Around it, 0 1: 0; 0 3: hidden; 1 1: 0; 1 2: 1; 1 3: flag.",
    ]


def test_a_loss_shows_mines_wrong_flags_time_and_verdict_and_offers_another_try(play):
    output = play("0 0", "f 0 5", "1 3", "2 2", "same", board=SMALL.code)
    end, again = output.split("Move: 1 3")[1].split(": same")
    assert "0  0 0 1 . . !\n1  0 0 1 X . .\n2  0 0 1 1 2 .\n3  0 0 0 0 1 *\n" in end
    assert re.search(r"You lost\..*! at row 0, column 5\..*Time \d+\.\d\d s", end, re.S)
    assert "had to be a mine" in end
    assert "the game is over" in end.lower()
    assert "3  0 0 0 0 1 .\n" in again


def test_the_review_is_a_word_away_after_the_end(play):
    output = play("0 0", "1 3", "review", board=SMALL.code)
    assert "Open (1,3): Blunder" in output.partition(": review\n")[2]


def test_undo_goes_back_to_a_game_that_was_left_and_never_behind_a_win(play):
    output = play("undo", "0 0", "new", "undo", "1 2", "undo", board=COIN.code)
    assert re.search(r"nothing to undo.*you left.*You won.*cannot be undone", output, re.S)


def test_new_changes_the_level_in_a_game_and_after_it(play):
    lines = ["0 0", "New Expert.", "new nonsense", "new 3 1 1", "0 1", "0 0", "0 2", "new daily"]
    output = play(*lines, board=COIN.code)
    assert re.search(r"Expert: 30x16.*nonsense.*3x1/1: 3x1.*Type yes.*Daily", output, re.S | re.I)


def test_a_win_offers_the_next_level(play):
    output = play(*winning_moves("beginner", 5), "yes", level="beginner", seed=5)
    assert re.search(r"You won.*Go on to Intermediate\?.*Intermediate: 16x16", output, re.S)


@pytest.mark.parametrize("options", [{}, {"first_click": "opening"}, {"grade": "easy"}])
def test_both_ways_to_repeat_an_unseeded_game_give_its_board(play, options):
    output = play("4 4", *["bot"] * 80, level="beginner", **options)
    code = re.search(r"Play this board again: sapper play --board (\S+)", output)[1]
    _, _, level, *flags = shlex.split(re.search(r"Or: (.*) \(first move 4 4\)", output)[1])
    chosen = {
        name[2:].replace("-", "_"): it for name, it in zip(flags[::2], flags[1::2], strict=True)
    }
    game = Game(level, **chosen | {"seed": int(chosen["seed"])})
    game.reveal((4, 4))
    assert game.layout.mines == Layout.parse(code).mines


def test_hints_and_odds(play):
    output = play("0 0", "hint", "hint", "hint", "odds", board=COIN.code)
    assert re.findall(r"Hint (\d) of 3", output) == ["1", "2", "3"]
    assert output.partition("Move: odds")[2].count("50%") == 2
    assert saved_game().advantages == {"hints", "odds", "known-board"}


def test_why_answers_for_any_cell_and_counts_as_a_hint(play):
    output = " ".join(play("0 0", "why 0 2", "why 0 0", "why 9 9", "why", board=COIN.code).split())
    assert "(0,2) cannot be known: the chance of a mine is 50%. Every number" in output
    assert "a mine in the cell (1,2) instead" in output
    assert "(0,0) is already open." in output
    assert "(9,9) is" in output.partition("why 9 9")[2]
    assert "as why 3 4" in output
    assert saved_game().advantages == {"hints", "known-board"}


def test_a_game_survives_being_killed_and_is_offered_again(play):
    command = [sys.executable, "-m", "sapper", "play", "--board", COIN.code]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"0 0\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"shows 0" in line)
        process.kill()
    assert "1  0 1 ." in play("r")
    assert "You won" in play("1 2", resume=True)
    with pytest.raises(InvalidArgument, match="no unfinished game"):
        play(resume=True)


def test_a_board_that_is_won_at_its_start(play):
    assert "You won" in play(board=Layout.parse("S..\n...\n..*").code)


def test_a_huge_board_is_not_drawn(play):
    output = play("0 0", "look 0 0", "odds", level="1000x1000/400000", seed=1)
    assert "too large to draw" in output
    assert len(output) < 2000


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": "4x4/16"}, "too many mines"),
        ({"board": "missing.txt"}, "missing.txt"),
        ({"level": "expert", "board": COIN.code}, "leave the level out"),
        ({"level": "expert", "resume": True}, "--resume"),
        ({"mode": "fair", "grade": "hard"}, "no-guess"),
    ],
)
def test_options_that_make_no_sense_are_refused(play, options, cause):
    with pytest.raises(SapperError, match=cause):
        play(**options)


@pytest.mark.parametrize(("mode", "result"), [("classic", "You lost"), ("fair", "You won")])
def test_the_fair_mode_spares_a_forced_guess(play, mode, result):
    assert result in play("0 0", "0 2", board=COIN.code, mode=mode)


def test_a_review_waits_for_the_end(play):
    assert "reviewed when it is over" in play("0 0", "review", board=COIN.code)


def test_a_move_typed_on_an_outdated_board_is_not_made(monkeypatch, capsys):
    def lines():
        yield "0 0\n"
        with Store() as store:
            Controller(store, store.unfinished_game()).play("flag", (1, 2))
        yield from ("0 2\n", "")

    typed = lines()
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setattr(sys.stdin, "readline", lambda _: next(typed))
    play_command.run(board=COIN.code)
    assert "1  0 1 F" in capsys.readouterr().out.partition("in another window")[2]
    assert [move.cell for move in saved_game().moves] == [(0, 0), (1, 2)]


def test_a_board_too_large_for_a_screen_has_hints(play):
    corner = Layout.from_mines([(0, 1), (1, 1), (3, 0)], 101, 5)
    output = play("quiet", "50 2", "hint", "hint", "hint", board=corner.code)
    assert re.findall(r"Hint (\d) of 3", output) == ["1", "2", "3"]
