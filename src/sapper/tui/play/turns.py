"""Keeps the game screen in step with its controller, while the solver works on other threads."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar

from textual import work

from sapper.errors import SapperError
from sapper.game.game import Game
from sapper.i18n import _
from sapper.play.adviser import Adviser
from sapper.play.controller import Controller
from sapper.play.ending import Ending
from sapper.present.game import GameView, board_of, game_view
from sapper.present.odds import odds_in_game
from sapper.present.review.summary import verdict_view
from sapper.tui.background import in_background
from sapper.tui.board.overlays import chances
from sapper.tui.play.display import GameDisplay

Result = TypeVar("Result")

_PATIENCE_SECONDS = 0.15  # an answer that comes sooner needs no "Thinking"


class TurnTaking(GameDisplay):
    """The controller is changed only during a `_turn`, so fast keys are played in order."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._controller_lock, self._solver_lock = asyncio.Lock(), asyncio.Lock()
        self._game: Game | None = None
        self._ending: Ending | None = None
        self._wants_odds = False

    def on_mount(self) -> None:
        self.settle()
        self.set_interval(1.0, self._keep_in_step)

    def settle(self) -> None:
        """Bring the screen up to date with the controller."""
        controller, before = self._controller, self._view
        game, view = controller.game, game_view(controller)
        is_new_game, self._game, self._view = game is not self._game, game, view
        self._is_unsaved = bool(game.moves) and not controller.is_saved
        self.notices += controller.take_notices()
        if is_new_game or view.result:
            self._dismiss_coach()
        elif (view.board, view.paused) != (before.board, before.paused):
            self._forget_position(before)
        if controller.ending is not self._ending:
            self._ending, self._verdict = controller.ending, None
            self._judge(self._ending)
        if is_new_game:
            self._record = controller.store.best_seconds(controller.settings)
        self.redraw()
        if is_new_game:
            start = game.layout.start if game.layout else None
            middle = (game.level.rows // 2, game.level.cols // 2)
            self.board.centre_on(game.moves[-1].cell if game.moves else start or middle)
            self._show_status()

    def _forget_position(self, before: GameView) -> None:
        """The odds stay until the new ones come, so as not to blink."""
        self._bot_step = None
        if self._view.paused:
            self._odds, self._is_bot_running = {}, False
        # A hint outlasts a flag, since a player who follows it sets its flags.
        if self._view.paused or _without_flags(before) != _without_flags(self._view):
            self.walkthrough.show([])
        if self._wants_odds:
            self._update_odds()

    def _dismiss_coach(self) -> None:
        self._wants_odds = self._is_bot_running = False
        self._odds, self._bot_step = {}, None
        self.walkthrough.show([])

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        try:
            yield
        except SapperError as error:
            self.notices[:] = [str(error)]
            self._is_bot_running = False
            self.redraw()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._controller_lock:
            with self._showing_errors():
                yield
            self.settle()

    async def _consult(
        self, question: Callable[[Adviser], object], show: Callable[[], Awaitable[None]]
    ) -> None:
        """The player plays on while the adviser works. It keeps the answer, so `show` is quick."""
        controller = self._controller
        async with self._solver_lock:
            async with self._controller_lock:  # after the moves that were asked for earlier
                if controller.is_over or controller.paused:
                    return
                adviser = controller.adviser
            with self._showing_errors():
                await self._think(lambda: question(adviser))
                async with self._turn():
                    if controller.adviser is adviser:  # each position has its own adviser
                        await show()

    async def _run_move(self, move: Callable[[], Result]) -> Result:
        """Outside the classic mode a move is solver work too. Call this during a turn."""
        return move() if self._controller.game.mode == "classic" else await self._think(move)

    async def _think(self, solve: Callable[[], Result]) -> Result:
        def say_so() -> None:
            self._is_thinking = True
            self.redraw()

        timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, say_so)
        try:
            return await in_background(solve)
        except SapperError:
            self._odds = {}  # no new ones will come to replace them
            raise
        finally:
            timer.cancel()
            self._is_thinking = False

    @work
    async def _update_odds(self) -> None:
        async def show() -> None:
            if self._wants_odds and (odds := odds_in_game(self._controller)):
                self._odds, self._legend = chances(board_of(self._controller), odds), odds.legend

        if self._wants_odds:
            await self._consult(Adviser.odds, show)

    @work(exclusive=True, group="verdict")
    async def _judge(self, ending: Ending | None) -> None:
        """Each call cancels the one before, whose verdict would be on another game."""
        if ending:
            with self._showing_errors():
                self._verdict = await in_background(lambda: verdict_view(ending.review()))
                self.redraw()

    @work
    async def _keep_in_step(self) -> None:
        """Save the clock, or pause if another window has played on. A rival's bar moves too."""
        controller = self._controller
        async with self._turn():
            if controller.catch_up():
                controller.pause()
                self.notices[:] = [_("This game has gone on in another window.")]
            else:
                controller.save_clock()


def _without_flags(view: GameView) -> list[str]:
    return [row.replace("F", ".") for row in view.board]
