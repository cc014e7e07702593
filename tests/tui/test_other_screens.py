import pytest
from textual.widgets import Input

from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from sapper.tui.skin import PALETTES, PALETTES_256
from tests.play.boards import COIN, CROWDED, SMALL, Stopwatch, win
from tests.tui.player import playing

pytestmark = pytest.mark.anyio


async def test_the_menu_sets_up_a_game_and_the_next_run_remembers_it():
    async with playing() as player:
        player.type("m")
        await player.sees("> Level")
        player.type("left", "left", "down", "down", "down", "right", "down", *"ljjl", "enter")
        await player.sees("Expert, no-guess, easy")
    async with playing() as player:
        assert player.controller.settings == Settings("expert", "no-guess", "easy", "opening")
        assert player.app.skin.palette.name == "light"


async def type_in_field(player, text):
    player.type("end", "ctrl+u")
    await player.until(lambda: not player.app.focused.value)
    player.type(*text, "enter")


async def test_the_menu_takes_clicks_a_custom_size_and_a_board_code():
    async with playing() as player:
        await player.click_on("menu")
        await player.click_on("Fair")
        await player.click_on("9x9/10")
        for size, answer in (("[b]", "'[b]'"), ("101x5/3", "too large"), ("7x5/3", "7x5/3, fair")):
            await type_in_field(player, size)
            await player.sees(answer)
        player.type("m")
        await player.sees("[Custom]")
        player.type("down")
        await player.until(lambda: isinstance(player.app.focused, Input))
        await type_in_field(player, SMALL.code)
        await player.until(lambda: player.game.layout == SMALL)


@pytest.mark.parametrize(("key", "title"), [("enter", "9x9/35 (0,0)"), ("n", "Beginner (4,4)")])
async def test_an_unfinished_game_is_offered_and_kept_either_way(key, title):
    with Store() as store:
        Controller(store, CROWDED).open((0, 0))
        async with playing(Settings(), offer=store.interrupted_game()) as player:
            await player.sees("Resume your game?")
            player.type(key)
            await player.until(lambda: "Resume" not in player.text)
            await player.sees(title)
        assert store.unfinished_game()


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
        await player.sees("Proved")
        assert player.shown_at((0, 3)) == "·"
        player.type("o")
        await player.until(lambda: player.shown_at((0, 3)) == "✓")
        player.type("o", "home", "down")
        await player.sees("before move 3 of 3")
        player.type("home")
        await player.sees("before move 1 of 3")
        player.type("space")
        await player.sees("the end")
        await player.sees("Accuracy 50%")
        player.type("i")
        await player.sees("Moves: 1 proved, 1 blunder.")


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


def _contrast(*colors):
    def luminance(color):
        channels = (int(color[index : index + 2], 16) / 255 for index in (1, 3, 5))
        linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return sum(map(float.__mul__, linear, (0.2126, 0.7152, 0.0722)))

    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [*PALETTES.values(), *PALETTES_256.values()])
def test_text_stands_out_by_lightness_alone(palette):
    """The ratio that WCAG 2 asks of text; hue plays no part in it."""
    fills = (*palette.heat, palette.safe, palette.mine, palette.cited)
    inks = (palette.ink, palette.faint, palette.accent, palette.good, palette.bad)
    pairs = [(clue, palette.open) for clue in palette.clues] + [(palette.flag, palette.flagged)]
    pairs += [(palette.on_bright, fill) for fill in fills] + [(ink, palette.paper) for ink in inks]
    assert [pair for pair in pairs if _contrast(*pair) < 4.5] == []
