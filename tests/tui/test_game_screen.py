import threading

import pytest

from sapper import Layout
from sapper.play.adviser import Adviser
from sapper.play.controller import Controller
from sapper.store.settings import Settings
from sapper.store.store import Store
from tests.play.boards import CROWDED, SMALL, safe_cells, win
from tests.tui.player import LEFT, MIDDLE, RIGHT, playing

pytestmark = pytest.mark.anyio

OPENED = Settings(board=SMALL.with_start((0, 0)))


async def test_arrows_hjkl_and_wasd_move_and_stop_at_the_edges():
    async with playing() as player:
        await player.sees("Beginner, no-guess (4,4)")
        for keys, cell in [
            ("up up left", (2, 3)),
            ("down right right", (3, 5)),
            ("k h h j j l", (4, 4)),
            ("w a a s s d", (5, 3)),
            ("home left", (5, 0)),
            ("end right pageup up", (0, 8)),
        ]:
            player.type(*keys.split())
            await player.sees(f"Beginner, no-guess ({cell[0]},{cell[1]})")


async def test_a_game_by_keyboard_from_the_first_move_to_the_summary():
    async with playing(OPENED) as player:
        player.type("j", "l", "l", "l", "f", "k", "h", "space")
        await player.until(lambda: player.shown_at((0, 3)) == "1")
        assert player.shown_at((1, 3)) == "⚑"
        player.watch.wait(65)
        await player.sees("Mines 1 Time 1:05")
        player.type("l", "enter", "l", "space", "j", "space")
        await player.sees("You won")
        for words in ("Time 65.00 s", "3BV/s", "Efficiency", "no record"):
            await player.sees(words)
        await player.until(lambda: "Looking over" not in player.text)
        await player.sees(player.controller.ending.review().headline[:20])
        # The words are painted a moment before the panel knows that they do not fit.
        await player.until(lambda: player.app.screen.has_unread_lines)
        player.type("i")  # the rest of a long text
        await player.sees(OPENED.board.code)


async def test_a_win_shows_a_personal_best_and_offers_the_next_level():
    async with playing() as player:
        player.controller.play("reveal", (0, 0))
        player.watch.wait(5)
        win(player.controller)
        player.type("f")
        await player.sees("Your first record")
        await player.click_on("next level")
        await player.sees("Intermediate, no-guess (8,8)")


async def test_a_loss_shows_the_mines_and_offers_the_same_board_or_a_new_one():
    async with playing(OPENED) as player:
        player.type("end", "f", "j", "h", "h", "space")
        await player.sees("You lost")
        assert [player.shown_at(cell) for cell in ((1, 3), (3, 5), (0, 5))] == ["X", "✹", "✗"]
        await player.sees("n new r same board v review")
        player.type("r")
        await player.until(lambda: player.shown_at((1, 3)) == "·")
        assert player.game.layout == OPENED.board
        player.type("n")
        await player.until(lambda: player.game.layout is None)


async def test_a_game_left_by_a_slip_comes_back():
    async with playing(CROWDED) as player:
        player.type("space")
        await player.until(lambda: player.game.moves)
        position = player.game.position
        player.type("n")
        await player.sees("A slip?")
        player.type("u")
        await player.until(lambda: player.game.position == position)
        assert not player.controller.advantages


@pytest.mark.parametrize(
    "chord", [(LEFT, -LEFT), (MIDDLE, -MIDDLE), (RIGHT, LEFT, -LEFT, -RIGHT)], ids=str
)
async def test_the_mouse_reveals_on_release_flags_on_press_and_chords(chord):
    async with playing(Settings(board=SMALL)) as player:
        await player.until(lambda: player.shown_at((3, 5)) == "·")
        player.mouse((0, 5), LEFT)
        player.mouse((0, 0), -LEFT)
        player.mouse((1, 3), RIGHT)
        await player.until(lambda: player.game.mines_left == 1)
        player.mouse((1, 3), -RIGHT)
        player.mouse((0, 2), *chord)
        await player.until(lambda: len(player.game.moves) == 3)
        moves = [(move.kind, move.cell) for move in player.game.moves]
        assert moves == [("reveal", (0, 0)), ("flag", (1, 3)), ("chord", (0, 2))]


@pytest.mark.parametrize(("key", "sign", "back"), [("p", "Paused", "p"), ("?", "Tips", "escape")])
async def test_a_pause_or_the_help_hides_the_board_and_stops_the_clock(key, sign, back):
    async with playing(CROWDED, size=(80, 50)) as player:
        board = player.board
        player.type("space", {"?": "question_mark"}.get(key, key))
        await player.until(lambda: player.controller.paused)
        await player.sees(sign)
        player.watch.wait(60)
        cells = "".join(board.render_line(y).text[5:] for y in range(1, board.size.height))
        assert set(cells) <= set("·[] ▄")
        player.type(back)
        await player.until(lambda: not player.controller.paused)
        player.watch.wait(2)
        await player.sees("Time 0:02")


async def test_the_odds_follow_the_game():
    async with playing(Settings(board=Layout.parse("S.*..*..."))) as player:
        player.type("o")
        await player.sees("17%")
        assert [player.shown_at((0, col)) for col in (2, 4)] == ["!", "·"]
        player.type("l", "l", "l", "space")
        await player.until(lambda: player.shown_at((0, 4)) == "✓")
        assert player.shown_at((0, 3)) == "1"


async def test_the_bot_steps_with_its_reason_and_runs_to_the_end(monkeypatch):
    monkeypatch.setattr("sapper.tui.play.screen.BOT_STEP_SECONDS", 0)
    async with playing(OPENED) as player:
        reason = player.controller.adviser.bot_step().reason
        player.type("b")
        await player.sees(f"Bot {reason[:15]}")
        assert player.game.status == "playing"
        player.type("B")
        await player.sees("You won")


async def test_play_goes_on_while_the_solver_thinks_and_a_late_hint_is_dropped(monkeypatch):
    go_on, hint = threading.Event(), Adviser.hint
    monkeypatch.setattr(Adviser, "hint", lambda self: go_on.wait(30) and hint(self))
    async with playing(OPENED) as player:
        player.type("i")
        await player.sees("Thinking")
        player.type("end", "f")
        await player.sees("Mines 1")
        go_on.set()
        await player.until(lambda: "Thinking" not in player.text)
        assert "Hint" not in player.text
        assert "hints" not in player.controller.advantages


async def test_keys_typed_during_a_slow_deal_are_played_in_order(monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr("sapper.game.game.generate", lambda *_: go_on.wait(30) and SMALL)
    async with playing(Settings(SMALL.level, "no-guess")) as player:
        player.type("home", "space", "end", "f", "k", "f", "u")
        await player.sees("(1,5)")
        go_on.set()
        await player.sees("undo Mines 1")
        assert [move.cell for move in player.game.moves] == [(2, 0), (2, 5)]


async def test_a_refused_move_and_a_broken_disk_are_told_and_play_goes_on(sapper_home):
    sapper_home.write_text("a file where the folder should be")
    async with playing(Settings("4x4/10", first_click="opening"), size=(70, 12)) as player:
        await player.sees("Cannot use")
        player.type("space")
        await player.sees("An opening at (2,2)")
        player.type("home", "pageup", "space")
        await player.sees("not saved")
        assert player.shown_at((0, 0)) == ""


async def test_a_game_that_goes_on_elsewhere_is_taken_over_and_paused():
    async with playing(CROWDED) as player:
        player.type("space")
        await player.until(lambda: player.controller.is_saved)
        with Store() as store:
            other = Controller(store, store.unfinished_game())
            other.play("flag", safe_cells(other.game)[0])
        await player.sees("gone on in another")
        assert player.controller.paused
        assert player.game.position == other.game.position


async def test_expert_fits_80x24():
    async with playing(Settings("expert")) as player:
        await player.sees("q quit")
        await player.until(lambda: player.text.count("·") == 480)
        assert player.board.scrollbars_enabled == (False, False)


async def test_a_large_board_scrolls_with_the_cursor_and_shows_that_there_is_more():
    corner_mine = Layout.from_mines([(99, 99), (99, 97)], 100, 100)
    async with playing(Settings(board=corner_mine)) as player:
        await player.until(lambda: " 50  " in player.text)
        assert player.board.scrollbars_enabled == (True, True)
        player.board.scroll_relative(3, 5, animate=False)  # by half a cell across
        player.mouse((52, 52), RIGHT, -RIGHT)
        await player.until(lambda: player.shown_at((52, 52)) == "⚑")
        player.type("f", "space", "end", "pagedown", "f")
        await player.until(lambda: "⚑" in player.text and " 50  " not in player.text)
        assert player.shown_at((99, 99)) == "⚑"
        player.mouse((99, 98), LEFT, -LEFT)
        await player.sees("You won")


async def test_the_game_survives_any_resize():
    async with playing(Settings("expert", seed=1), size=(20, 10)) as player:
        player.type("space")
        await player.until(lambda: player.game.moves and player.board.max_scroll_y)
        for size in ((5, 2), (1, 1), (16, 8), (300, 3), (2, 90)):
            await player.pilot.resize_terminal(*size)
        await player.pilot.resize_terminal(14, 6)
        await player.sees("Make the window larger")
        await player.pilot.resize_terminal(100, 40)
        await player.until(lambda: player.text.count("·") == len(player.game.position.hidden))


async def test_without_colour_or_unicode_everything_still_shows(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(OPENED, ascii_only=True) as player:
        player.type("end", "pagedown", "f", "pageup", "j", "i", "i", "i")
        await player.sees("Hint 3 of 3")
        assert [player.shown_at(cell) for cell in ((3, 5), (0, 5), (0, 0))] == ["F", ".", ""]
        segments = [segment for line in player.strips for segment in line]
        assert [it.text for it in segments if it.style.reverse] == ["[.]"]
        for keys, words in ((["m"], "[Classic]"), (["escape", "question_mark"], "The rules")):
            assert player.text.isascii()
            player.type(*keys)
            await player.sees(words)
        assert player.text.isascii()
