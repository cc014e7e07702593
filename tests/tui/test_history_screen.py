import pytest

from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import CROWDED, SMALL, Stopwatch, win
from tests.tui.player import playing

pytestmark = pytest.mark.anyio


async def test_games_are_listed_reviewed_deleted_and_resumed():
    watch = Stopwatch()
    with Store() as store:
        left = Controller(store, CROWDED, watch)
        left.open((0, 0))
        won = Controller(store, CROWDED, watch)
        won.open((0, 0))
        watch.wait(7)
        win(won)
        Controller(store, Settings(board=SMALL.with_start((0, 0)))).open((1, 3))
    async with playing() as player:
        player.type("t")
        await player.sees("Records")
        player.type("right", "enter")
        await player.sees("Review")
        player.type("escape")
        await player.sees("Records")
        player.type("escape")
        await player.until(lambda: "Records" not in player.text)

        player.type("T")
        await player.sees("6x4/2 Lost, mistake")
        player.type("c")
        await player.sees("One of your last 2 games was lost to a mistake.")
        player.type("escape")
        await player.until(lambda: "was lost to" not in player.text)
        player.type("x")
        await player.sees("Delete this game (6x4/2, lost")
        player.type("n")
        await player.sees("3 games")
        player.type("x", "y", "r")
        await player.sees("r won")
        await player.sees("1 game ·")
        player.type("r")
        await player.sees("No game matches")
        player.type("r", "enter")
        await player.until(lambda: player.controller.game_id == left.game_id)
        assert not player.controller.paused
