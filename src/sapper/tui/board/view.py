"""The board as one widget, with a cursor and the mouse. Its rulers stay put while it scrolls."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region, Size, Spacing, clamp
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView
from textual.strip import Strip

from sapper.game.moves import MoveKind
from sapper.rules.grid import Cell
from sapper.tui.board.overlays import Overlay
from sapper.tui.board.tiles import Zoom, tile
from sapper.tui.skinned_app import app_of

_LEFT, _MIDDLE, _RIGHT = 1, 2, 3
_RULERS = Spacing(top=1, left=4)
_RIGHT_MARGIN = 2  # with room for a scroll bar
_CELLS_AROUND = 2  # kept in view beside a cell that is scrolled to


def size_needed(rows: int, cols: int, zoom: Zoom) -> Size:
    """The room in which a board shows whole."""
    width, height = zoom.value
    return Size(_RULERS.left + cols * width + _RIGHT_MARGIN, _RULERS.top + rows * height)


class BoardView(ScrollView, can_focus=False):
    @dataclass
    class Clicked(Message):
        """`kind` is None for the left button, which opens or chords as the cell requires."""

        cell: Cell
        kind: MoveKind | None

    cursor: var[Cell] = var((0, 0))
    hovered: var[Cell | None] = var(None)

    def __init__(self) -> None:
        super().__init__()
        self.zoom = Zoom.SMALL
        self._rows: Sequence[str] = ["."]
        self._overlays: Mapping[Cell, Overlay] = {}
        self._middle: Cell | None = None
        self._buttons: set[int] = set()
        self._is_chording = False

    @property
    def shape(self) -> tuple[int, int]:
        return len(self._rows), len(self._rows[0])

    def show(self, rows: Sequence[str], overlays: Mapping[Cell, Overlay]) -> None:
        """`rows` are symbols, as in `GameView.board`."""
        has_new_overlays = overlays != self._overlays
        for row, (old, new) in enumerate(zip_longest(self._rows, rows)):
            if has_new_overlays or old != new:
                self._refresh_row(row)
        self._rows, self._overlays = rows, overlays

    def zoom_to(self, zoom: Zoom) -> None:
        self.zoom = zoom
        self.virtual_size = size_needed(*self.shape, zoom) - (_RIGHT_MARGIN, 0)
        self.refresh()
        self.call_after_refresh(self.on_resize)

    def validate_cursor(self, cell: Cell) -> Cell:
        rows, cols = self.shape
        return clamp(cell[0], 0, rows - 1), clamp(cell[1], 0, cols - 1)

    def move_cursor(self, cell: Cell, also_show: Iterable[Cell] = ()) -> None:
        """Put the cursor on the nearest cell of the board, and scroll to it."""
        self.cursor = cell
        self.bring_into_view([*also_show, self.cursor])

    def centre_on(self, cell: Cell) -> None:
        """Put the cursor there, and keep it mid-view through resizes until it moves."""
        self.cursor = self._middle = cell
        self._scroll_into_view(self._region_of(self.cursor), center=True)

    def bring_into_view(self, cells: Iterable[Cell]) -> None:
        """As many as fit, and the last for certain."""
        width, height = (_CELLS_AROUND * it for it in self.zoom.value)
        for region in map(self._region_of, cells):
            self._scroll_into_view(region.grow((height, width, height, width)))
            self._scroll_into_view(region)

    def position_of(self, cell: Cell) -> Offset:
        """Where the cell is drawn, from the widget's top left corner."""
        return self._region_of(cell).offset - self.scroll_offset + (self._indent, 0)

    def on_resize(self) -> None:
        (self.centre_on if self.cursor == self._middle else self.move_cursor)(self.cursor)

    # The mouse, as in the desktop game: the right button acts on press, the others on release.

    def on_mouse_down(self, event: events.MouseDown) -> None:
        button = _RIGHT if event.button == _LEFT and event.ctrl else event.button
        if button in self._buttons:  # the terminal never reported its release
            self._buttons.clear()
        if cell := self._cell_at(event.offset):
            self._buttons.add(button)
            self._is_chording = len(self._buttons) > 1 or button == _MIDDLE
            if button == _RIGHT and not self._is_chording:
                self._click(cell, MoveKind.FLAG)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        buttons, self._buttons = self._buttons, set()
        if (cell := self._cell_at(event.offset)) and buttons and buttons != {_RIGHT}:
            self._click(cell, MoveKind.CHORD if self._is_chording else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._cell_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None
        self._buttons.clear()

    def _click(self, cell: Cell, kind: MoveKind | None) -> None:
        self.cursor = cell  # without scrolling: the board must not move under the pointer
        self.post_message(self.Clicked(cell, kind))

    # Geometry

    @property
    def _indent(self) -> int:
        """What centres the board in a wider widget."""
        return max(self.size.width - self.virtual_size.width - _RIGHT_MARGIN, 0) // 2

    def _region_of(self, cell: Cell) -> Region:
        width, height = self.zoom.value
        return Region(cell[1] * width, cell[0] * height, width, height) + _RULERS.top_left

    def _cell_at(self, point: Offset) -> Cell | None:
        (x, y), (width, height) = point - self.position_of((0, 0)), self.zoom.value
        cell = y // height, x // width
        is_on_ruler = point.x < _RULERS.left or point.y < _RULERS.top
        return None if is_on_ruler or cell != self.validate_cursor(cell) else cell

    def _scroll_into_view(self, region: Region, center: bool = False) -> None:
        self.scroll_to_region(region, spacing=_RULERS, center=center, animate=False, immediate=True)

    # Drawing

    def watch_cursor(self, old: Cell, new: Cell) -> None:
        self.refresh(Region(0, 0, self.size.width, _RULERS.top))
        self.watch_hovered(old, new)

    def watch_hovered(self, old: Cell | None, new: Cell | None) -> None:
        for row, _col in filter(None, (old, new)):
            self._refresh_row(row)

    def _refresh_row(self, row: int) -> None:
        self.refresh_lines(self._region_of((row, 0)).y, self.zoom.value[1])

    def render_line(self, y: int) -> Strip:
        (width, height), (left, top) = self.zoom.value, self.scroll_offset
        cols = range(self.shape[1])[left // width : (left + self.size.width) // width]
        row, line = divmod(top + y - _RULERS.top, height)
        palette = app_of(self).skin.palette
        faint = Style(color=palette.faint, bgcolor=palette.paper, dim=not palette.has_shades)
        strong = Style(color=palette.accent, bgcolor=palette.paper, bold=True)
        label, segments, (cursor_row, cursor_col) = "", [], self.cursor
        if y < _RULERS.top:
            for col in cols:
                is_cut = col * width < left  # half of a number would read as another
                number = "" if is_cut else self._column_number(col, abs(col - cursor_col))
                style = strong if col == cursor_col else faint
                segments.append(Segment(number.ljust(width), style))
        elif row < self.shape[0]:
            label = "" if line else f"{row}  "
            segments = [it for lines in self._tiles(row, cols) for it in lines[line]]
        label = label.rjust(self._indent + _RULERS.left)
        ruler = Strip([Segment(label, strong if row == cursor_row else faint)])
        strip = ruler + Strip(segments).crop(left % width)
        return strip.adjust_cell_length(self.size.width, faint)

    def _tiles(self, row: int, cols: range) -> Iterator[tuple[tuple[Segment, ...], ...]]:
        skin, cursor, hovered = app_of(self).skin, self.cursor, self.hovered  # each is slow to get
        for col in cols:
            look, cell = (skin, self.zoom, self._rows[row][col], (row + col) % 2 == 1), (row, col)
            yield tile(*look, self._overlays.get(cell), cell == cursor, cell == hovered)

    def _column_number(self, col: int, from_cursor: int) -> str:
        if self.zoom is not Zoom.SMALL:
            return f"{col:>2}"
        # In narrow cells, numbers of two digits would run together.
        return "" if col >= 10 and from_cursor and (col % 2 or from_cursor == 1) else str(col)
