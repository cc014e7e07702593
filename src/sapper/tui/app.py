"""The Textual application, and the ways out of it."""

import asyncio
import signal
from contextlib import suppress

from textual.binding import Binding

from sapper.play.controller import Controller
from sapper.store.saved import SavedGame
from sapper.store.store import Store
from sapper.tui.play.menu import ResumeScreen
from sapper.tui.play.screen import GameScreen
from sapper.tui.skinned_app import SkinnedApp
from sapper.tui.train.menu import TrainMenu


class SapperApp(SkinnedApp):
    """`offer` is an unfinished game that the player is asked about first."""

    TITLE = "sapper"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self, controller: Controller, offer: SavedGame | None = None, ascii_only: bool = False
    ) -> None:
        super().__init__(controller.store, ascii_only)
        self._controller = controller
        self._offer = offer

    def get_default_screen(self) -> GameScreen:
        self._game_screen = GameScreen(self._controller)
        return self._game_screen

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, self._pause, immediate=True)
        self.app_resume_signal.subscribe(self, self._repaint)
        # Leave the terminal as it was found. Not every platform and thread can catch signals.
        with suppress(NotImplementedError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self._stop_for, number)
        if self._offer:
            self._game_screen.visit(ResumeScreen(self._offer))

    def choose_theme(self, name: str) -> None:
        super().choose_theme(name)
        self._game_screen.redraw()
        self._game_screen.key_bar.refresh()

    def action_interrupt(self) -> None:
        self._stop_for(signal.SIGINT)

    def _stop_for(self, signal_number: int) -> None:
        self.exit(return_code=128 + signal_number)

    def _pause(self, _: object) -> None:
        self._controller.pause()

    def _repaint(self, _: object) -> None:
        self._game_screen.settle()
        self.screen.refresh()  # the shell has drawn over all of it


class TrainApp(SapperApp):
    """`sapper train`, which ends when the trainer's menu is left."""

    def __init__(self, store: Store, first: str | None, seed: int | None) -> None:
        controller = Controller(store)
        super().__init__(controller)
        self._menu_arguments = controller, first, seed

    def on_ready(self) -> None:
        self.push_screen(TrainMenu(*self._menu_arguments), lambda _: self.exit())
