"""What each key and click does in the game."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from textual import work
from textual.screen import Screen

from sapper.errors import InvalidArgument
from sapper.game.moves import MoveKind
from sapper.i18n import _
from sapper.play.adviser import Adviser
from sapper.play.controller import Controller
from sapper.present.blocks import Figures
from sapper.present.game import game_view
from sapper.present.hint import AdviceView, next_hint_view, why_in_game
from sapper.present.race import text_to_send
from sapper.present.training import offers
from sapper.rules.grid import Cell
from sapper.tui.blocks_screen import BlocksScreen
from sapper.tui.board.view import BoardView
from sapper.tui.help import help_screen
from sapper.tui.keys import GAME_BINDINGS
from sapper.tui.play.menu import MenuScreen
from sapper.tui.play.turns import TurnTaking
from sapper.tui.race_screen import RaceScreen
from sapper.tui.review.screen import review_last_game
from sapper.tui.saved_games import HistoryScreen, ProgressScreen
from sapper.tui.skinned_app import GameChange
from sapper.tui.train.exercise import find_the_safe_move
from sapper.tui.train.menu import TrainMenu

BOT_STEP_SECONDS = 0.3


def _figures_screen(controller: Controller) -> BlocksScreen[None]:
    if (view := game_view(controller)).result is None:
        raise InvalidArgument(_("when the game is over, x shows all its figures"))
    figures = Figures([*view.result.figures, *view.more_figures], explained=True)
    return BlocksScreen(_("Figures"), [figures])


# Each makes a screen, or raises a SapperError that says why there is none yet.
_SCREENS: dict[str, Callable[[Controller], Screen[Any]]] = {
    "menu": MenuScreen,
    "review": review_last_game,
    "history": HistoryScreen,
    "progress": ProgressScreen,
    "figures": _figures_screen,
    "race": RaceScreen,
}


class GameScreen(TurnTaking):
    BINDINGS = [*GAME_BINDINGS]
    _shows_hint = False  # and not the answer to "why?"

    # Playing

    def action_open(self) -> None:
        self._move(self.board.cursor, None)

    def action_flag(self) -> None:
        self._move(self.board.cursor, MoveKind.FLAG)

    def action_enter(self) -> None:
        if self._view.status == "won" and self._view.next_level:
            self._change_game(Controller.next_level)
        else:
            self.action_open()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self._move(event.cell, event.kind)

    def action_undo(self) -> None:
        self._change_game(Controller.undo)

    def action_pause(self) -> None:
        self._change_game(lambda it: it.unpause() if it.paused else it.pause())

    def action_new_board(self) -> None:
        self._change_game(Controller.new_board)

    def action_retry(self) -> None:
        self._change_game(Controller.retry)

    @work
    async def _change_game(self, change: GameChange) -> None:
        controller, self._is_bot_running = self._controller, False
        async with self._turn():
            self.notices.clear()
            change(controller)
            if controller.has_left_a_game and controller.game is not self._game:
                self.notices.append(_("A slip? Press u to go back to the game you left."))

    @work
    async def _move(self, cell: Cell, kind: MoveKind | None) -> None:
        controller, self._is_bot_running = self._controller, False
        async with self._turn():
            self.notices.clear()
            if controller.paused:
                controller.unpause()
            else:
                play = partial(controller.play, kind) if kind else controller.open
                await self._run_move(partial(play, cell))

    # The coach

    @work
    async def action_hint(self) -> None:
        """The rest of a long text, or else the next slide, or else the next stage."""

        async def show() -> None:
            if self._shows_hint and self.walkthrough.has_next:
                self.walkthrough.turn(1)
            else:
                self._advise(next_hint_view(self._controller), is_hint=True)

        if self._view.result or (self.walkthrough.slide and self.has_unread_lines):
            self.action_turn_page()
        else:
            await self._consult(Adviser.hint, show)

    def action_why(self) -> None:
        async def show() -> None:
            self._advise(why_in_game(self._controller, cell), is_hint=False)

        cell = self.board.cursor
        self.run_worker(self._consult(lambda adviser: adviser.why(cell), show))

    def _advise(self, advice: AdviceView | None, is_hint: bool) -> None:
        if advice:
            self._bot_step, self._shows_hint, self._has_more_hints = None, is_hint, advice.has_more
            self.walkthrough.show(advice.slides, advice.title)

    def action_odds(self) -> None:
        self._wants_odds = not self._wants_odds
        self._odds, self._bot_step = {}, None
        self.walkthrough.show([])
        self.redraw()
        self._update_odds()

    @work
    async def action_bot_step(self) -> None:
        self._is_bot_running = False
        await self._consult(Adviser.bot_step, self._play_for_the_bot)

    def action_bot_run(self) -> None:
        self._is_bot_running = not (self._is_bot_running or self._view.result or self._view.paused)
        if not any(it.group == "bot" for it in self.workers):
            self._run_bot()
        self.redraw()

    @work(group="bot")
    async def _run_bot(self) -> None:
        async def play() -> None:
            if self._is_bot_running:  # the player may have stopped it while it was thinking
                await self._play_for_the_bot()

        while self._is_bot_running:
            await self._consult(Adviser.bot_step, play)
            await asyncio.sleep(BOT_STEP_SECONDS)

    async def _play_for_the_bot(self) -> None:
        if step := await self._run_move(self._controller.bot_step):
            self.settle()
            self._bot_step = step
            self.board.move_cursor(step.cell, step.clues)
            # Again after the layout, since a long reason leaves the board fewer lines.
            self.call_after_refresh(self.board.bring_into_view, step.clues)

    def action_clear(self) -> None:
        self._dismiss_coach()
        self.notices.clear()
        self.redraw()

    # Other screens

    def action_help(self) -> None:
        self.visit(help_screen(self.skin.glyphs))

    def action_visit(self, name: str) -> None:
        with self._showing_errors():
            self.visit(_SCREENS[name](self._controller))

    def action_train(self) -> None:
        """Go to whatever the screen is offering, or else to the trainer's menu."""
        controller, slide = self._controller, self.walkthrough.slide
        if self._ending and self._verdict and self._verdict.had_safe_move:
            position = offers.before_the_last_move(self._ending.replay)
            self._verdict = replace(self._verdict, had_safe_move=False)
            self.visit(find_the_safe_move(controller.store, position))
        elif slide and slide.pattern:
            self.visit(TrainMenu(controller, offers.lesson_on(slide.pattern)))
        else:
            first = offers.FIRST_LESSON if self._view.lesson_offer else None
            self.visit(TrainMenu(controller, first))

    def action_copy_code(self) -> None:
        if result := self._view.result:
            text = text_to_send(self._controller) if self._view.daily else result.code
            self.app.copy_to_clipboard(text)
            self.notices[:] = [_("It is on the clipboard, if this terminal allows that.")]
            self.redraw()

    def visit(self, screen: Screen[Any]) -> None:
        """Show another screen, with the game paused behind it."""

        def come_back(change: GameChange | None) -> None:
            self._set_away(False)
            if change:
                self._change_game(change)

        self._set_away(True)
        self.app.push_screen(screen, come_back)

    @work
    async def _set_away(self, is_away: bool) -> None:
        self._is_bot_running = False
        async with self._turn():
            self._controller.set_away(is_away)
