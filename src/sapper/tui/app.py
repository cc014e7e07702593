"""The Textual application: themes, what the terminal can do, and ways out."""

import asyncio
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from rich.console import Console
from rich.segment import Segment
from textual.app import App
from textual.binding import Binding, BindingType
from textual.color import Color
from textual.filter import LineFilter

from sapper.play.controller import Controller
from sapper.store.saved import SavedGame
from sapper.tui.charset import is_ascii_only, to_ascii
from sapper.tui.game_screen import GameScreen
from sapper.tui.look import ASCII, NATIVE, PALETTES, PALETTES_256, UNICODE, Look, Palette


class _AsciiFilter(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [segment._replace(text=to_ascii(segment.text)) for segment in segments]


class SapperApp(App[None]):
    """`offer` is an unfinished game that the player is asked about first."""

    TITLE = "sapper"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self, controller: Controller, offer: SavedGame | None = None, ascii_only: bool = False
    ) -> None:
        if os.environ.get("NO_COLOR") == "":  # it means unset, but Textual would take it as set
            del os.environ["NO_COLOR"]
        # Otherwise NO_COLOR would mean shades of grey.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._controller = controller
        self._offer = offer
        self._ascii_filters = [_AsciiFilter()] if ascii_only or is_ascii_only() else []
        depth = None if self.no_color else Console(force_terminal=True).color_system
        self._palettes = {"truecolor": PALETTES, "256": PALETTES_256}.get(depth or "", {})
        for palette in self._palettes.values():
            self.register_theme(palette.theme)
        self._use(self._first_palette())

    def get_default_screen(self) -> GameScreen:
        self._game_screen = GameScreen(self._controller, self.look)
        return self._game_screen

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Textual's own filters convert or remove ANSI colours, cell by cell. A theme has none.
        return [*(() if self._palettes else super().get_line_filters()), *self._ascii_filters]

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, self._pause, immediate=True)
        self.app_resume_signal.subscribe(self, self._repaint)
        # Leave the terminal as it was found. Not every platform and thread can catch signals.
        with suppress(NotImplementedError, RuntimeError):
            for number in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(number, self._stop_for, number)
        if self._offer:
            self._game_screen.offer(self._offer)

    def choose_theme(self, name: str) -> None:
        self._controller.store.set_preference("theme", name)
        self._use(self._palettes[name])
        self._game_screen.redraw()

    def action_interrupt(self) -> None:
        self._stop_for(signal.SIGINT)

    def _stop_for(self, signal_number: int) -> None:
        self.exit(return_code=128 + signal_number)

    def _pause(self, _: object) -> None:
        self._controller.pause()

    def _repaint(self, _: object) -> None:
        self._game_screen.redraw()
        self.screen.refresh()  # the shell has drawn over all of it

    def _use(self, palette: Palette) -> None:
        self.look = Look(palette, ASCII if self._ascii_filters else UNICODE)
        self.theme = palette.theme.name

    def _first_palette(self) -> Palette:
        if not self._palettes:
            return NATIVE
        # Some terminals tell their background here, as a number among the sixteen colours.
        is_light = os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
        chosen = self._controller.store.preference("theme") or ""
        return self._palettes.get(chosen) or self._palettes["light" if is_light else "dark"]
