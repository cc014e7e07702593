"""Boards and a clock for the tests of the controller and its front ends."""

from sapper import Layout
from sapper.store.settings import Settings

# A reveal of (0, 0) opens the left half; the clues then prove every other cell.
SMALL = Layout.parse("""
    ......
    ...*..
    ......
    .....*
""")
# A reveal of (0, 0) leaves a 50/50.
COIN = Layout.parse("..*\n...")
# Too crowded for a first reveal ever to win, so a test need not seed it, which would mark it.
CROWDED = Settings("9x9/35")


class Stopwatch:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now

    def wait(self, seconds):
        self.now += seconds


def safe_cells(game):
    return sorted(game.position.hidden - set(game.layout.mines))


def win(controller):
    for cell in safe_cells(controller.game):
        controller.play("reveal", cell)
    assert controller.game.status == "won"


def lose(controller):
    mines = controller.game.layout.mines
    controller.play("reveal", next(it for it in mines if controller.game.position[it] == "."))
    assert controller.game.status == "lost"
