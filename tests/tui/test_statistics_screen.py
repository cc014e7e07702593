import pytest

from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import CROWDED, Stopwatch, win
from tests.tui.player import playing

pytestmark = pytest.mark.anyio


async def test_the_statistics_show_each_level_and_its_trend():
    watch = Stopwatch()
    with Store() as store:
        for mode, seconds in (("classic", 40), ("classic", 10), ("fair", 7)):
            controller = Controller(store, Settings(CROWDED.level, mode), watch)
            controller.open((0, 0))
            watch.wait(seconds)
            win(controller)
    async with playing(CROWDED) as player:
        player.type("t")
        await player.sees("9x9/35 2 2 100% 2 2 10.00 s 25.00 s")
        await player.sees("0 s │███▆▆▆")
        player.type("down")
        await player.until(lambda: "Times of" not in player.text)
