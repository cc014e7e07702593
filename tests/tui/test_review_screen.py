import pytest

from sapper.store.settings import Settings
from tests.play.boards import COIN, SMALL
from tests.tui.player import playing

pytestmark = pytest.mark.anyio


async def lose_in_three_moves(player):
    player.type("home", "pageup", "space", "l", "l", "l", "space")
    await player.until(lambda: len(player.game.moves) == 2)
    player.watch.wait(0.3)
    player.type("j", "space")
    await player.sees("You lost")
    player.type("v")
    await player.sees("before move 3 of 3")


async def test_the_review_opens_at_the_last_position_and_walks_through_the_game():
    async with playing(Settings(board=SMALL)) as player:
        await lose_in_three_moves(player)
        await player.sees("Blunder")
        assert (player.board.cursor, player.shown_at((1, 3))) == ((1, 3), "!")
        player.type("left")
        await player.sees("Sure to be safe")
        assert player.shown_at((0, 3)) == "·"
        player.type("o")
        await player.until(lambda: player.shown_at((0, 3)) == "✓")
        player.type("o", "home", "down")
        await player.sees("before move 3 of 3")
        player.type("home")
        await player.sees("before move 1 of 3")
        player.type("space")
        await player.sees("the end")
        await player.sees("Best possible efficiency")
        await player.pilot.pause()  # until the panel knows how long its text is
        player.type("i")
        await player.sees("Moves that had to be safe: 1.")
        await player.sees("hit a mine: 1.")
        player.type("question_mark")
        await player.sees("How to play")
        player.type("escape")
        await player.sees("Moves that had to be safe: 1.")
        await player.sees("hit a mine: 1.")


async def test_the_review_names_a_pause_and_ends_on_the_board_that_the_game_ended_on():
    async with playing(Settings(board=SMALL)) as player:
        player.type("home", "pageup", "space", "end", "f")
        await player.until(lambda: len(player.game.moves) == 2)
        player.watch.wait(12)
        player.type("j", "h", "h", "space")
        await player.sees("You lost")
        player.type("v")
        await player.sees("A pause of 12.0 s")
        player.type("end")
        await player.sees("the end")
        assert player.shown_at((0, 5)) == "✗"


async def test_try_again_from_here():
    async with playing(Settings(board=SMALL)) as player:
        await lose_in_three_moves(player)
        player.type("left", "r")
        await player.until(lambda: player.game.status == "playing")
        assert [move.cell for move in player.game.moves] == [(0, 0)]
        player.type("end", "f")
        await player.sees("Mines 1")


async def test_the_review_marks_what_could_be_proved_in_a_pause():
    async with playing(Settings(board=SMALL)) as player:
        player.type("home", "pageup", "space")
        await player.until(lambda: player.game.moves)
        player.watch.wait(12)
        player.type("end", "f", "j", "h", "h", "space")
        await player.sees("You lost")
        player.type("v")
        await player.sees("Blunder")
        player.type("up")
        await player.sees("A pause of 12.0 s")
        assert "✓" not in player.text
        player.type("i", "i")
        await player.until(lambda: "✓" in player.text)


async def test_the_last_finished_game_is_reviewed_from_the_next_one():
    async with playing(Settings(board=COIN)) as player:
        player.type("v")
        await player.sees("Finish a game")
        player.type("home", "pageup", "space", "end", "space")
        await player.sees("You lost")
        player.type("n")
        await player.until(lambda: player.game.status == "ready")
        player.type("v")
        await player.sees("Good guess")
        player.type("r")
        await player.until(lambda: player.game.status == "playing")
        assert player.game.layout == COIN
