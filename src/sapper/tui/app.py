"""The Textual applications, and the ways out of them."""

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


class _App(SkinnedApp):
    TITLE = "sapper"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c", "stop", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def on_mount(self) -> None:
        # After Ctrl-Z, the shell has drawn over all of the screen.
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        # Leave the terminal as it was found. Not every platform and thread can catch signals.
        with suppress(NotImplementedError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self.action_stop, number)

    def action_stop(self, signal_number: int = signal.SIGINT) -> None:
        self.exit(return_code=128 + signal_number)


class SapperApp(_App):
    """`offer` is an unfinished game that the player is asked about first."""

    def __init__(
        self, controller: Controller, offer: SavedGame | None = None, ascii_only: bool = False
    ) -> None:
        super().__init__(controller.store, ascii_only)
        self._controller, self._offer = controller, offer

    def get_default_screen(self) -> GameScreen:
        self._game_screen = GameScreen(self._controller)
        return self._game_screen

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, self._pause, immediate=True)
        if self._offer:
            self._game_screen.visit(ResumeScreen(self._offer))

    def choose_theme(self, name: str) -> None:
        super().choose_theme(name)
        self._game_screen.redraw()
        self._game_screen.key_bar.refresh()

    def _pause(self, _: object) -> None:
        self._controller.pause()
        self._game_screen.settle()


class TrainApp(_App):
    """`sapper train`, which ends when the trainer's menu is left."""

    def __init__(self, store: Store, first: str | None, seed: int | None) -> None:
        super().__init__(store, ascii_only=False)
        self._first, self._seed = first, seed

    def on_mount(self) -> None:
        menu = TrainMenu(Controller(self.store), self._first, self._seed)
        self.push_screen(menu, lambda _: self.exit())
