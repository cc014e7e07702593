import pytest

from sapper import Game, fewest_clicks
from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_each_board_allows_the_efficiency_and_is_practice(level):
    with Store() as store:
        controller, boards = Controller(store, Settings(level, seed=1, efficiency=200)), set()
        for _ in range(2):
            layout = controller.game.layout
            game = Game(layout)
            for move in fewest_clicks(layout).moves:
                game.play(move.kind, move.cell)
            assert game.replay.won
            assert game.replay.efficiency >= 2
            assert layout.bbbv / (len(game.moves) + 1) >= 2  # the start counts as a click
            assert "practice" in controller.advantages
            assert controller.settings.title.endswith(", 200%")
            boards.add(layout)
            controller.new_board()
    assert len(boards) == 2


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("5x5/3 --efficiency 900", "too rare on 5x5/3"),
        ("beginner --efficiency high", "a whole percentage"),
        ("beginner --efficiency 150 --mode no-guess", "cannot also be no-guess"),
    ],
)
def test_a_refusal_says_why(cli, arguments, reason):
    result = cli("play", "--plain", *arguments.split())
    assert result.returncode == 2
    assert reason in result.stderr
