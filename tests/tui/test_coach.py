"""Hints, answers and odds on the game screen."""

import pytest

from sapper import Layout
from sapper.store.settings import Settings
from tests.play.boards import COIN
from tests.tui.player import playing

pytestmark = pytest.mark.anyio

# The start opens a wall of 1-2-1, where a pair finds a mine and a single clue then frees a cell.
WALL = Settings(board=Layout.parse("S..\n...\n*.*\n..."))


def row(player, number):
    return [player.shown_at((number, col)) for col in range(3)]


async def test_a_hint_goes_one_step_at_a_time_with_only_that_step_on_the_board():
    async with playing(WALL) as player:
        player.type("i", "i")
        await player.sees("Look at the cells shared by A and B.")
        assert (row(player, 1), row(player, 2)) == (["1", "A2", "B1"], ["·"] * 3)
        player.type("i")
        await player.sees("Hint 3 of 3 step 1/2 1-2-1 pattern")
        await player.until(lambda: row(player, 2) == ["✹a", "//", "//"])
        assert row(player, 1) == ["1", "A2", "B1"]
        player.type("i")
        await player.until(lambda: row(player, 2) == ["✹", "✓c", "·"])
        assert row(player, 1) == ["C1", "2", "1"]
        player.type("comma")
        await player.sees("step 1/2")
        player.board.move_cursor((2, 0))
        player.type("f", "full_stop")
        await player.until(lambda: row(player, 2) == ["⚑", "✓c", "·"])
        player.type("l", "space")
        await player.until(lambda: "Hint" not in player.text)


async def test_a_step_too_long_for_the_window_is_paged_by_its_key():
    async with playing(WALL, size=(24, 10)) as player:
        pages = []
        while "step 2/2" not in player.text:
            await player.pilot.press("i")
            await player.app.workers.wait_for_complete()
            await player.pilot.pause()
            pages.append(player.text)
            assert len(pages) < 30
        assert any("mine." in page for page in pages[:-1])


async def test_with_no_safe_cell_the_coach_gives_a_guess_two_layouts_and_the_odds():
    async with playing(Settings(board=COIN.with_start((0, 0)))) as player:

        def pair():
            return [player.shown_at((0, 2)), player.shown_at((1, 2))]

        player.type("i")
        await player.sees("No cell is sure to be safe")
        player.type("i", "i")
        await player.until(lambda: pair() == ["p", "q"])
        await player.sees("is p. It is 50% safe")
        player.type("end", "y")
        await player.sees("It could be a mine")
        await player.until(lambda: pair() == ["p✹", "✓/"])
        player.type("full_stop")
        await player.until(lambda: pair() == ["p✓", "✹/"])
        player.type("o")
        await player.until(lambda: pair() == ["50%", "50%"])
        player.type("o")
        await player.until(lambda: pair() == ["·", "·"])


@pytest.mark.parametrize(("options", "figures"), [({}, "₅₅"), ({"ascii_only": True}, "50%50%")])
async def test_the_odds_of_narrow_cells_do_not_run_together(options, figures):
    rows = ["S." + "*" + "." * 27, "..*" + "." * 27, "*." + "." * 28, *["." * 30] * 12, "*" * 30]
    async with playing(Settings(board=Layout.parse("\n".join(rows))), **options) as player:
        player.type("o")
        await player.until(lambda: player.shown_at((2, 0)) + player.shown_at((2, 1)) == figures)


async def test_a_pause_hides_the_odds_and_they_come_back_after_it():
    async with playing(Settings(board=COIN.with_start((0, 0)))) as player:
        player.type("o")
        await player.sees("50%")
        player.type("p")
        await player.sees("Paused")
        assert "%" not in player.text
        player.type("p")
        await player.sees("50%")
        player.type("x")
        await player.sees("When the game is over")
        await player.sees("50%")
