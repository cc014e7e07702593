"""What every command shares: streams, errors and exit statuses."""

import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from sapper import Layout, Replay, save

BOARD = Layout.parse("S.*\n...")
ARGUMENTS = {"show": [BOARD.code], "convert": [BOARD.code, "-"], "generate": ["beginner"]}


@pytest.mark.parametrize("command", ["show", "generate"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_a_command_quietly(command, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "sapper", command, *ARGUMENTS[command]],
        stdout=writer,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("command", ARGUMENTS)
def test_a_result_that_cannot_be_written_is_reported_in_one_line(cli, command):
    done = cli(command, *ARGUMENTS[command], preexec_fn=partial(os.close, 1))
    assert done.returncode == 2
    assert done.stderr == "sapper: cannot read or write: Bad file descriptor\n"


def test_a_command_that_prints_nothing_needs_no_stdout(cli, tmp_path):
    done = cli("convert", BOARD.code, tmp_path / "a.txt", preexec_fn=partial(os.close, 1))
    assert (done.returncode, done.stderr) == (0, "")


def test_with_stderr_closed_an_error_stays_out_of_the_result(cli):
    done = cli("show", "missing.txt", preexec_fn=partial(os.close, 2))
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.parametrize("command", ["show", "review"])
def test_an_ascii_stdout_gets_escapes(cli, tmp_path, command):
    save(Replay(BOARD, [], 0, player="Zo\u00eb"), tmp_path / "a.json")
    done = cli(command, tmp_path / "a.json", env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 0
    assert "Zo\\xeb" in done.stdout


def test_a_bad_option_points_at_the_help_of_its_command(cli):
    done = cli("auto", "--mode", "zz")
    problem, advice = done.stderr.splitlines()
    assert problem.startswith("sapper: Invalid value for '--mode': 'zz' is not one of")
    assert (done.returncode, advice) == (2, "Try 'sapper auto --help'.")


def test_the_help_cuts_no_summary_short(cli):
    assert "..." not in cli("--help").stdout.partition("Commands:")[2].strip()


def test_ctrl_c_while_the_libraries_load_prints_no_traceback(tmp_path):
    (tmp_path / "numpy.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = subprocess.run([sys.executable, "-m", "sapper"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (-signal.SIGINT, b"")
