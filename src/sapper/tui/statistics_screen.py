"""The statistics, with the trends of one level and mode."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.widget import Widget
from textual.widgets import Static

from sapper.store.settings import Settings
from sapper.store.statistics import LevelStatistics
from sapper.store.store import Store
from sapper.tui import figures
from sapper.tui.background import in_background
from sapper.tui.bars import Key
from sapper.tui.dialogs import Dialog
from sapper.tui.keys import bind
from sapper.tui.look import Look

_PLOT_COLUMNS = 60
_ROWS_IN_VIEW = 7


class StatisticsScreen(Dialog[None]):
    HEADING = "Statistics"
    KEYS = (Key("↓↑", "choose a level"), Key("esc", "back", "close"))
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("up,k,w", "select(-1)"),
        bind("down,j,s", "select(1)"),
        bind("t,enter", "close"),
    ]

    def __init__(self, store: Store, settings: Settings, look: Look) -> None:
        super().__init__(look)
        self._store = store
        self._current = (settings.level.name, settings.mode)
        self._entries: list[LevelStatistics] = []
        self._selected = 0
        self._table = Static()
        self._trend = Static(id="trend")

    def body(self) -> Iterable[Widget]:
        return self._table, self._trend

    async def on_mount(self) -> None:
        self._entries = await in_background(self._store.statistics)
        keys = [(entry.level, entry.mode) for entry in self._entries]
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
        palette = self.look.palette
        headings, *rows = figures.table(self._entries)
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

    def _trend_text(self, entry: LevelStatistics) -> Text:
        lines = []
        if times := entry.recent_seconds[-_PLOT_COLUMNS:]:
            title = f"Times of the last {len(times)} wins" if len(times) > 1 else "Time of the win"
            lines += self._plot(title, times, max(times), figures.seconds_text(max(times)), 4)
            lines.append(Text())
        if len(entry.win_rates) > 1:
            lines += self._plot("Win rate, first game to last", entry.win_rates, 1.0, "100%", 2)
        else:
            lines.append(Text("The win rate is plotted after 10 games.", self.look.palette.faint))
        if entry.marked:
            note = f"{entry.marked} of these games had help or a known board, and set no record."
            lines.append(Text(note, self.look.palette.faint))
        return Text("\n").join(lines)

    def _plot(
        self, title: str, values: Sequence[float], top: float, top_label: str, height: int
    ) -> list[Text]:
        palette = self.look.palette
        chart = figures.bars(values, top, height, min(_PLOT_COLUMNS // len(values), 3))
        labels = [top_label, *[""] * (height - 2), "0"]
        return [Text(title, "bold")] + [
            Text.assemble((f"{label:>8} │", palette.faint), (line, palette.good))
            for label, line in zip(labels, chart, strict=True)
        ]
