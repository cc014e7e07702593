"""The real command in a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from contextlib import contextmanager

from sapper.store.store import Store


class Terminal:
    def __init__(self):
        self.ours, self.theirs = pty.openpty()
        self.output = b""
        self.process = None

    def resize(self, rows, cols):
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", rows, cols, 0, 0))
        if self.process:
            self.process.send_signal(signal.SIGWINCH)

    def send(self, keys):
        os.write(self.ours, keys.encode())

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.output[-2000:]
            if select.select([self.ours], [], [], 0.05)[0]:
                self.output += os.read(self.ours, 1 << 16)

    def sees(self, words):
        self.until(lambda: words.encode() in re.sub(rb"\x1b\[[\d;]*m", b"", self.output))


@contextmanager
def running(*arguments, size, **variables):
    terminal = Terminal()
    terminal.resize(*size)
    terminal.modes = termios.tcgetattr(terminal.theirs)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.theirs)
    command = [sys.executable, "-m", "sapper", *arguments]
    with subprocess.Popen(command, env=os.environ | variables, **streams) as terminal.process:
        try:
            yield terminal
        finally:
            terminal.process.kill()
            os.close(terminal.ours)
            os.close(terminal.theirs)


def test_a_game_survives_resizes_and_kill_9_and_the_terminal_is_restored():
    with Store() as store:
        with running("play", "expert", "--seed", "1", size=(10, 20), LC_ALL="C.UTF-8") as terminal:
            terminal.sees("·")
            terminal.send(" ")
            terminal.resize(2, 5)
            terminal.sees("Make")
            terminal.resize(40, 100)
            terminal.sees("t progress")
            terminal.send("\x1b[Hf")
            terminal.until(lambda: (game := store.unfinished_game()) and len(game.moves) == 2)
            terminal.until(lambda: store.unfinished_game().seconds >= 1)
        killed = store.unfinished_game()
        assert [move.cell for move in killed.moves] == [(8, 15), (8, 0)]

        with running(size=(24, 80), LC_ALL="C", NO_COLOR="1") as terminal:
            terminal.sees("Resume your game?")
            terminal.send("\r")
            terminal.sees("Mines 98")
            terminal.send("f")
            terminal.until(lambda: len(store.unfinished_game().moves) == 3)
            terminal.send("q")
            terminal.sees("sapper play --resume")
            assert terminal.process.wait(60) == 0
            assert termios.tcgetattr(terminal.theirs) == terminal.modes
        assert store.unfinished_game().moves[2].seconds >= killed.seconds

    output = terminal.output
    assert output.isascii()
    colours = rb"\x1b\[(?:\d+;)*(?:[34][0-8]|9[0-7]|10[0-7])[;m]"
    assert re.search(colours, output) is None
    for mode in (b"1049", b"1000"):  # the alternate screen, and the mouse
        assert output.rindex(b"\x1b[?%bl" % mode) > output.rindex(b"\x1b[?%bh" % mode)


def test_keys_typed_while_the_trainer_starts_play_no_game():
    with Store() as store, running("train", size=(24, 80), LC_ALL="C.UTF-8") as terminal:
        terminal.sees("\x1b[?1049h")
        terminal.send("f")
        terminal.sees("Drills by theme")
        terminal.send("\x03")
        terminal.until(lambda: terminal.process.poll() is not None)
        assert terminal.process.returncode == 130
        assert b"Mines" not in terminal.output
        assert store.unfinished_game() is None
