"""Draws the blocks of `present/blocks.py` with Rich."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeAlias

from rich import table as rich_table
from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.progress_bar import ProgressBar
from rich.segment import Segment
from rich.style import Style
from rich.text import Text

from sapper.i18n import _
from sapper.present import blocks
from sapper.present.elements import Badge, Figure, Tone
from sapper.present.formatting import short_date
from sapper.terminal.skin import NATIVE, Palette

Target: TypeAlias = blocks.Action | blocks.Row | blocks.Field | blocks.Section

_CHART_HEIGHT, _CHART_WIDTH, _WIDEST_BAR = 3, 60, 3
_LEAST_HEADING = 5
_LEAST_TEXT = 12


@dataclass(frozen=True)
class Stop:
    """Something that the player can choose. Up and down move between different `line`s."""

    target: Target
    line: int
    about: str = ""


class Drawing:
    """The `lines` of some blocks. A segment of `stops[n]` has `stop` = n in its style's meta.

    A folded section shows its blocks if its title is in `unfolded`. With None the drawing is
    only for reading: every section is unfolded, and forms and buttons are left out.
    """

    def __init__(
        self,
        shown: Sequence[blocks.Block],
        console: Console,
        width: int,
        palette: Palette = NATIVE,
        unfolded: Collection[str] | None = None,
    ) -> None:
        self.stops: list[Stop] = []
        self._console, self._options = console, console.options.update(width=width, height=None)
        self._palette, self._unfolded = palette, unfolded
        self._faint = palette.faint if palette.has_shades else "dim"
        self._line = 0
        self.lines = self._lines_of(self._stack(shown))

    def _lines_of(self, renderable: RenderableType) -> list[list[Segment]]:
        return self._console.render_lines(renderable, self._options, pad=False)

    def _stop(self, target: Target, about: str = "", **meta: str) -> Style:
        self.stops.append(Stop(target, self._line, about))
        return Style(meta={"stop": len(self.stops) - 1, **meta})

    def _stack(self, shown: Sequence[blocks.Block]) -> Group:
        """A blank line separates the blocks, but a note stays with what it is about."""
        parts: list[RenderableType] = []
        for block in shown:
            self._line += 1
            if self._unfolded is None and isinstance(block, blocks.Form | blocks.Buttons):
                continue
            is_note = isinstance(block, blocks.Text) and block.style == "note"
            parts += [Text()] if parts and not is_note else []
            parts.append(self._block(block))
        return Group(*parts)

    def _block(self, block: blocks.Block) -> RenderableType:
        match block:
            case blocks.Text():
                style = {"body": "", "headline": "bold", "note": self._faint}[block.style]
                return Text(block.words, f"{style} {self._color(block.tone)}".strip())
            case blocks.Figures():
                return self._figures(block.figures, block.explained)
            case blocks.Buttons():
                return Columns([self._button(it) for it in block.actions])
            case blocks.Meter():
                return Group(Text(block.label, self._faint), self._bar(block.part), Text())
            case blocks.Table():
                return self._table(block)
            case blocks.Form():
                return Group(*self._form(block))
            case blocks.Chart():
                return self._chart(block)
            case blocks.Section():
                return self._section(block)

    def _color(self, tone: Tone) -> str:
        palette = self._palette
        return {"plain": "", "good": palette.good, "warn": palette.cited, "bad": palette.bad}[tone]

    def _section(self, section: blocks.Section) -> RenderableType:
        title = Text(section.title, f"bold {self._palette.accent}")
        if section.folded and self._unfolded is not None:
            is_open = section.title in self._unfolded
            title = Text.assemble("▼ " if is_open else "▶ ", title, style=self._stop(section))
            if not is_open:
                return title
        return Group(*([title] if section.title else []), self._stack(section.blocks))

    def _figures(self, figures: Sequence[Figure], explained: bool) -> RenderableType:
        if not explained:
            pairs = [
                Text.assemble((it.name, self._faint), (f" {it.value}", "bold")) for it in figures
            ]
            return Columns(pairs, padding=(0, 3))
        grid = rich_table.Table.grid(padding=(0, 1))
        for it in figures:
            # Japanese has no spaces to wrap at, and Rich would cut the sentence short.
            meaning = Text(it.meaning, self._faint if it.name else "", overflow="fold")
            if it.name:
                grid.add_row(Text(it.name), Text(it.value, "bold", justify="right"), meaning)
            else:  # a key or a symbol, and what it stands for
                grid.add_row(Text(it.value, "bold"), meaning)
        return grid

    def _button(self, action: blocks.Action) -> Text:
        look = Style(color=self._palette.accent, bold=action.is_primary)
        return Text.assemble((f"[{action.label}]", look + self._stop(action, action.about)))

    def _bar(self, part: float) -> ProgressBar:
        color = self._palette.good
        return ProgressBar(1, part, _CHART_WIDTH, style=self._faint, complete_style=color)

    def _content(self, content: blocks.Content) -> Text:
        match content:
            case Badge():
                return Text(content.text, self._color(content.tone))
            case blocks.Moment():
                return Text(short_date(datetime.fromtimestamp(content.unix_time)))
            case blocks.Noted():
                note = content.note and f", {content.note}"
                return Text.assemble(self._content(content.main), (note, self._faint))
            case blocks.Action() if self._unfolded is not None:
                link = Style(underline=True) + self._stop(content)
                return Text.assemble((content.label, link))
            case blocks.Action() | blocks.Meter():
                return Text(content.label)
        return Text(content)

    def _table(self, table: blocks.Table) -> RenderableType:
        """To fit, it narrows its gaps and headings, drops minor columns, and then wraps words."""
        rows = []
        for row in table.rows:
            self._line += 1
            style = self._stop(row, row.about) if row.actions else None
            rows.append((style, [self._content(it) for it in row.contents]))
        widths = [
            max((texts[at].cell_len for _style, texts in rows), default=0)
            for at in range(len(table.columns))
        ]
        shown = dict(enumerate(table.columns))
        spare = self._options.max_width - sum(
            max(widths[at], cell_len(it.name)) for at, it in shown.items()
        )
        gap, is_tight = 2 if spare >= 2 * len(shown) else 1, spare < len(shown)
        least = {
            at: max(widths[at], _LEAST_HEADING) if it.is_number else min(widths[at], _LEAST_TEXT)
            for at, it in shown.items()
        }
        for at in reversed(range(len(table.columns))):
            if shown[at].minor and sum(least[it] + 1 for it in shown) > self._options.max_width:
                del shown[at]
        drawn = rich_table.Table(
            box=None,
            padding=(0, 0, 0, gap),
            pad_edge=False,
            header_style=self._faint,
        )
        for at, column in shown.items():
            is_whole = column.is_number or widths[at] <= _LEAST_TEXT
            drawn.add_column(
                Text(column.name),
                justify="right" if column.is_number else "left",
                no_wrap=is_whole,
                overflow="ellipsis" if is_whole else "fold",
                max_width=max(least[at], _LEAST_HEADING) if is_tight and is_whole else None,
            )
        for style, texts in rows:
            drawn.add_row(*(texts[at] for at in shown), style=style)
        return Group(*([Text(table.caption, "bold")] if table.caption else []), drawn)

    def _form(self, form: blocks.Form) -> Iterator[RenderableType]:
        """Lists share a line, each with only its chosen value. Any other field has its own."""
        values = {it.name: it.value for it in form.fields}
        fields = [
            field
            for field in form.fields
            if all(values[name] in wanted for name, wanted in field.needs.items())
        ]
        if all(field.control == "list" for field in fields):
            yield Columns([self._list(field) for field in fields], padding=(0, 2))
            return
        grid = rich_table.Table.grid(padding=(0, 2))
        for field in fields:
            self._line += 1
            chosen = next((it.about for it in field.choices if it.value == field.value), "")
            stop = self._stop(field, chosen or field.about)
            grid.add_row(Text.assemble((field.label, stop)), self._choices(field, stop))
        yield grid

    def _list(self, field: blocks.Field) -> Text:
        self._line += 1
        label = next((it.label for it in field.choices if it.value == field.value), "")
        parts = (f"{field.label} ", self._faint), (label, self._palette.accent)
        return Text.assemble(*parts, style=self._stop(field, field.about))

    def _choices(self, field: blocks.Field, stop: Style) -> Text:
        chosen = Style(color=self._palette.accent, bold=True) + stop
        if field.control == "switch":
            return Text.assemble((f"[{_('On') if field.value else _('Off')}]", chosen))
        choices = list(field.choices)
        if all(it.value != field.value for it in choices):
            choices.append(blocks.Choice(str(field.value), str(field.value) or " " * _LEAST_TEXT))
        others = Style.parse(self._faint)
        return Text.assemble(
            *(
                (f"[{it.label}]", chosen)
                if it.value == field.value
                else (f" {it.label} ", others + Style(meta={**stop.meta, "choice": it.value}))
                for it in choices
            )
        )

    def _chart(self, chart: blocks.Chart) -> RenderableType:
        """Bars from the lowest value to the highest, which are written beside them."""
        # Importing Textual would add a tenth of a second to commands that draw no chart.
        from textual.renderables.sparkline import Sparkline

        room = min(self._options.max_width - _LEAST_TEXT, _CHART_WIDTH)
        points = chart.points[-max(room, 1) :]
        if not points:
            return Group()
        color = Style(color=self._palette.good)
        styles = [color + self._stop(it.action, it.label) if it.action else color for it in points]
        bars = Sparkline([it.value for it in points], width=len(points), height=_CHART_HEIGHT)
        lowest, highest = (pick(points, key=lambda it: it.value).label for pick in (min, max))
        grid = rich_table.Table.grid(rich_table.Column(justify="right", style=self._faint))
        repeat = max(min(room // len(points), _WIDEST_BAR), 1)
        for label, line in zip((highest, "", lowest), self._lines_of(bars), strict=True):
            columns = (bar * repeat for segment in line for bar in segment.text)
            grid.add_row(Text(f"{label:>8} │"), Text.assemble(*zip(columns, styles, strict=True)))
        return Group(Text(chart.caption, "bold"), grid)
