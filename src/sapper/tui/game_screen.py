"""The screen on which the game is played."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from rich.text import Text
from textual.screen import Screen

from sapper.errors import SapperError
from sapper.game.moves import MoveKind, Status
from sapper.play.controller import Controller
from sapper.play.ending import Ending, wrong_flags
from sapper.play.saved import SavedGame, marks_text
from sapper.play.settings import Settings
from sapper.rules.grid import Cell
from sapper.rules.printable import printable
from sapper.tui import commentary
from sapper.tui.board import BoardView
from sapper.tui.board_screen import BoardScreen, in_background
from sapper.tui.coach import Coach
from sapper.tui.keys import GAME_BINDINGS, footer_keys
from sapper.tui.look import Look
from sapper.tui.scene import Highlight, Scene

_SLIP = "A slip? Press u to go back to the game you left."


class GameScreen(BoardScreen):
    """Every use of the controller takes its turn, so fast keys are never dropped or reordered."""

    BINDINGS = GAME_BINDINGS

    def __init__(self, controller: Controller, look: Look) -> None:
        super().__init__(look)
        self._controller = controller
        self._turn = asyncio.Lock()
        self._coach = Coach(controller, self._turn, self._coach_changed)
        self._notices: list[str] = []
        self._left_game_id: str | None = None
        self._game = controller.game
        self._ending: Ending | None = None
        self._verdict = ""
        self._best = controller.store.best_seconds(controller.settings)
        self._picture = [""]
        self._take_stock()

    def on_mount(self) -> None:
        self.redraw()
        self._place_cursor()
        self.set_interval(0.1, self._show_status)
        self.set_interval(1.0, partial(self._do, self._keep_in_step))
        self._follow_up()

    # Playing

    def action_step(self, down: int, across: int) -> None:
        row, col = self.board.cursor
        self.board.move_cursor((row + down, col + across))
        self._show_status()
        if self._coach.shows_odds:
            self._show_message()

    def action_open(self) -> None:
        self._move(self.board.cursor, None)

    def action_flag(self) -> None:
        self._move(self.board.cursor, MoveKind.FLAG)

    def action_enter(self) -> None:
        if self._ending and self._ending.replay.won and self._controller.settings.next_level:
            self._do(self._controller.next_level)
        else:
            self.action_open()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self._move(event.cell, event.kind)

    def action_undo(self) -> None:
        def undo() -> None:
            controller = self._controller
            left = controller.store.game(self._left_game_id) if self._left_game_id else None
            self._notices.clear()
            self._left_game_id = None
            if left and not controller.game.moves:
                controller.resume(left)
            else:
                controller.undo()

        self._coach.is_bot_running = False
        self._do(undo)

    def action_pause(self) -> None:
        def toggle() -> None:
            self._notices.clear()
            if self._controller.paused:
                self._controller.unpause()
            else:
                self._controller.pause()

        self._do(toggle)

    def action_new_board(self) -> None:
        self.leave_game_for(self._controller.new_board)

    def action_retry(self) -> None:
        self.leave_game_for(self._controller.retry)

    def leave_game_for(self, start: Callable[[], None]) -> None:
        def leave() -> None:
            controller = self._controller
            if controller.is_saved and not controller.is_over:
                self._left_game_id = controller.game_id
            start()
            self._notices[:] = [_SLIP] if self._left_game_id else []

        self._do(leave)

    # The coach

    def action_hint(self) -> None:
        self._spawn(self._coach.hint)

    def action_odds(self) -> None:
        self._spawn(self._coach.toggle_odds)

    def action_bot_step(self) -> None:
        self._coach.is_bot_running = False
        self._spawn(self._coach.bot_step)

    def action_bot_run(self) -> None:
        self._coach.is_bot_running = not (self._coach.is_bot_running or self._ending)
        if self._coach.is_bot_running and not any(it.name == "bot" for it in self.workers):
            self._spawn(self._coach.run_bot, "bot")
        self.redraw()

    def action_clear(self) -> None:
        self._coach.dismiss()
        self._notices.clear()
        self.redraw()

    # Other screens. They are imported late, to keep the first frame quick.

    def action_menu(self) -> None:
        from sapper.tui.menu import MenuScreen

        def start(settings: Settings | None) -> None:
            if settings:
                self.leave_game_for(partial(self._controller.start, settings))

        self._visit(MenuScreen(self._controller.settings, self.look), start)

    def offer(self, saved: SavedGame) -> None:
        from sapper.tui.dialogs import ResumeScreen

        def resume(wanted: bool | None) -> None:
            if wanted:
                self._do(partial(self._controller.resume, saved))

        self._visit(ResumeScreen(saved, self.look), resume)

    def action_help(self) -> None:
        from sapper.tui.dialogs import HelpScreen

        self._visit(HelpScreen(self.look))

    def action_statistics(self) -> None:
        from sapper.tui.statistics_screen import StatisticsScreen

        self._visit(StatisticsScreen(self._controller.store, self._controller.settings, self.look))

    def action_review(self) -> None:
        from sapper.tui.review_screen import ReviewScreen

        if ending := self._ending:
            try_from = partial(self._controller.try_from, ending.replay)
            screen = ReviewScreen(
                ending, lambda index: self._do(partial(try_from, index)), self.look
            )
            self.app.push_screen(screen)

    def action_copy_code(self) -> None:
        if self._ending:
            self.app.copy_to_clipboard(self._ending.code)
            self._notices[:] = ["The code is on the clipboard, if this terminal allows that."]
            self.redraw()

    def _visit(self, screen: Screen[Any], then: Callable[[Any], None] | None = None) -> None:
        """Show another screen, with the game paused behind it."""
        controller = self._controller
        has_paused = False

        def pause() -> None:
            nonlocal has_paused
            has_paused = controller.game.status is Status.PLAYING and not controller.paused
            if has_paused:
                controller.pause()

        def come_back(result: object) -> None:
            self._do(lambda: controller.unpause() if has_paused else None)
            if then:
                then(result)

        self._coach.is_bot_running = False
        self._do(pause)
        self.app.push_screen(screen, come_back)

    # Taking turns

    def _move(self, cell: Cell, kind: MoveKind | None) -> None:
        controller = self._controller
        self._coach.is_bot_running = False

        async def move() -> None:
            async with self._turn:
                self._notices.clear()
                self._left_game_id = None
                if controller.paused:
                    controller.unpause()
                else:
                    play = partial(controller.play, kind) if kind else controller.open
                    await self._coach.run_move(partial(play, cell))
                self._settle()

        self._spawn(move)

    def _do(self, change: Callable[[], object]) -> None:
        async def take_turn() -> None:
            async with self._turn:
                if change() is not False:
                    self._settle()

        self._spawn(take_turn)

    def _spawn(self, work: Callable[[], Awaitable[None]], name: str = "turn") -> None:
        async def guarded() -> None:
            try:
                await work()
            except SapperError as error:
                self._notices.append(str(error))
                self.redraw()

        self.run_worker(guarded, name)  # type: ignore[arg-type]

    def _keep_in_step(self) -> bool:
        """Save the clock, or make way if the game has gone on elsewhere: then return True."""
        controller = self._controller
        if controller.catch_up():
            controller.pause()
            self._notices[:] = ["This game has gone on in another window."]
            return True
        if not controller.paused:
            controller.save_clock()
        return False

    def _coach_changed(self, cells: list[Cell]) -> None:
        if cell := self._coach.bot_cell:
            self._coach.bot_cell = None
            self._take_stock()
            self.redraw()
            self.board.move_cursor(cell, cells)
            self._follow_up()
        else:
            self.redraw()
            self.board.bring_into_view(cells)
        if cells:  # a long message takes lines from the board
            self.call_after_refresh(self.board.bring_into_view, cells)

    def _settle(self) -> None:
        """Bring the screen up to date with the controller. The caller holds the turn."""
        is_new_game, picture = self._game is not self._controller.game, self._picture
        self._take_stock()
        if is_new_game:
            self._coach.dismiss()
            self._best = self._controller.store.best_seconds(self._controller.settings)
        elif picture != self._picture:
            self._coach.forget()
        if self._controller.paused:
            self._coach.is_bot_running = False
        self.redraw()
        if is_new_game:
            self._place_cursor()
        if self._coach.wants_odds and not self._coach.shows_odds:
            self._spawn(self._coach.update_odds)
        self._follow_up()

    def _take_stock(self) -> None:
        """Copy what drawing needs, since a slow move may be changing the game meanwhile."""
        controller = self._controller
        game = self._game = controller.game
        self._picture = str(game).replace(".", "F" if game.status == "won" else ".").splitlines()
        if controller.ending is not self._ending:
            self._ending, self._verdict = controller.ending, ""
        self._is_unsaved = bool(game.moves) and not controller.is_saved
        self._notices += controller.take_notices()

    def _follow_up(self) -> None:
        async def judge() -> None:
            assert ending
            review = await in_background(ending.review)
            if ending is self._ending:
                self._verdict = review.headline
                self.redraw()

        if (ending := self._ending) and not self._verdict:
            self._verdict = "Reviewing..."
            self._coach.dismiss()
            self.redraw()
            self._spawn(judge)

    def _place_cursor(self) -> None:
        game = self._game
        start = game.layout.start if game.layout else None
        middle = (game.level.rows // 2, game.level.cols // 2)
        self.board.move_cursor(game.moves[-1].cell if game.moves else start or middle)
        self._show_status()

    # Drawing

    def redraw(self) -> None:
        controller = self._controller
        if controller.paused:
            scene = Scene(["." * len(row) for row in self._picture])
        elif self._ending:
            scene = Scene(
                self._picture, dict.fromkeys(wrong_flags(self._game), Highlight.WRONG_FLAG)
            )
        else:
            scene = Scene(self._picture, self._coach.overlays)
        self.board.show(scene)
        self.arrange_for_board()
        self.key_bar.show(self.look, footer_keys(controller, self._coach.is_bot_running))
        self._show_status()
        self._show_message()

    def _show_status(self) -> None:
        controller, faint = self._controller, self.look.palette.faint
        row, col = self.board.cursor
        title = Text.assemble((controller.settings.title, "bold"), (f"  ({row},{col})", faint))
        if self._is_unsaved:
            title.append("  not saved", self.look.palette.bad)
        if controller.marks:
            title.append(f"  no record: {marks_text(controller.marks)}", faint)
        mines_left = 0 if self._game.status is Status.WON else self._game.mines_left
        figures = Text.assemble(
            ("Mines " if self.size.width >= 24 else "", faint),
            (str(mines_left), "bold"),
            ("  Time " if self.size.width >= 24 else "  ", faint),
            (commentary.clock_face(self._game.seconds), "bold"),
        )
        self.status_bar.show(title, figures)

    def _show_message(self) -> None:
        look, palette, is_narrow = self.look, self.look.palette, self.has_class("-beside")
        paragraphs: list[Text | str] = [
            Text(commentary.sentence(printable(notice)), palette.accent) for notice in self._notices
        ]
        if self._controller.paused:
            text = "The board is hidden and the clock has stopped. Press p to go on."
            paragraphs.append(commentary.headed("Paused", palette.accent, text))
        elif self._ending:
            paragraphs += commentary.summary(self._ending, self._verdict, look, is_narrow)
        elif coaching := self._coach.paragraphs(look, self.board.cursor):
            paragraphs += coaching
        else:
            paragraphs += commentary.idle(self._game.status, self._best, look, is_narrow)
        self.say(paragraphs)
