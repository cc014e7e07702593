"""The statistics, with the trends of one level and mode."""

from collections.abc import Iterable
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Static

from sapper.play.controller import Controller
from sapper.present.statistics import LevelView, level_view
from sapper.tui import charts
from sapper.tui.background import in_background
from sapper.tui.bars import Key
from sapper.tui.dialogs import Dialog
from sapper.tui.keys import bind
from sapper.tui.skin import Skin

_ROWS_IN_VIEW = 7


class StatisticsScreen(Dialog[None]):
    HEADING = "Statistics"
    KEYS = (Key("↓↑", "choose a level"), Key("esc", "back", "close"))
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up,k,w", "select(-1)"),
        bind("down,j,s", "select(1)"),
        bind("t,enter", "close"),
    ]

    def __init__(self, controller: Controller, skin: Skin) -> None:
        super().__init__(skin)
        self._store = controller.store
        self._current = (controller.settings.level.name, controller.settings.mode)
        self._entries: list[LevelView] = []
        self._selected = 0
        self._table = Static()
        self._trend = Static(id="trend")

    def body(self) -> Iterable[Widget]:
        return self._table, self._trend

    async def on_mount(self) -> None:
        entries = await in_background(self._store.statistics)
        self._entries = [level_view(entry) for entry in entries]
        keys = [(entry.level, entry.mode) for entry in entries]
        self.action_select(keys.index(self._current) if self._current in keys else 0)

    def on_click(self, event: events.Click) -> None:
        if (index := event.style.meta.get("entry")) is not None:
            self.action_select(index - self._selected)

    def action_select(self, step: int) -> None:
        if not self._entries:
            self._table.update(Text("\nNo game has been finished yet."))
            return
        self._selected = (self._selected + step) % len(self._entries)
        self._table.update(self._table_text())
        self._trend.update(self._trend_text(self._entries[self._selected]))

    def _table_text(self) -> Text:
        palette = self.skin.palette
        headings, *rows = charts.table(self._entries)
        first = max(min(self._selected - _ROWS_IN_VIEW // 2, len(rows) - _ROWS_IN_VIEW), 0)
        lines = [Text(headings, palette.faint)]
        for index, row in list(enumerate(rows))[first : first + _ROWS_IN_VIEW]:
            style = Style(meta={"entry": index})
            if index == self._selected:
                style += Style(color=palette.accent, bold=True, reverse=True)
            lines.append(Text(row, style))
        if len(rows) > _ROWS_IN_VIEW:
            lines.append(Text(f"▲▼ {self._selected + 1} of {len(rows)}", palette.faint))
        return Text("\n").join(lines)

    def _trend_text(self, level: LevelView) -> Text:
        lines = [line for trend in level.trends for line in charts.trend_lines(trend, self.skin)]
        return Text("\n").join([*lines, Text(level.note, self.skin.palette.faint)])
