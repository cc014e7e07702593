"""The board as one widget, drawn line by line, with rulers, a cursor and its own scrolling."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from sapper.game.moves import MoveKind
from sapper.rules.grid import Cell
from sapper.tui.look import Look
from sapper.tui.scene import Overlay, Scene
from sapper.tui.tiles import Zoom, tile

_LEFT_MARGIN, _RIGHT_MARGIN = 4, 2  # the row's number and an arrow; an arrow
_LEFT, _MIDDLE, _RIGHT = 1, 2, 3
_WHEEL_CELLS = 2


def size_needed(rows: int, cols: int, zoom: Zoom) -> Size:
    """The room in which a board shows whole."""
    width, height = zoom.value
    return Size(_LEFT_MARGIN + cols * width + _RIGHT_MARGIN, 1 + rows * height)


class _Window(NamedTuple):
    """The cells in view, and the widget's column where they begin."""

    rows: range
    cols: range
    x: int


class _RowState(NamedTuple):
    """All that a row's lines depend on, so that an unchanged row is not drawn again."""

    row: int
    symbols: str
    overlays: dict[int, Overlay]
    cursor: int | None
    hovered: int | None


class BoardView(Widget):
    @dataclass
    class Clicked(Message):
        """`kind` is None for the left button, which reveals or chords as the cell requires."""

        cell: Cell
        kind: MoveKind | None

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.cursor: Cell = (0, 0)
        self.zoom = Zoom.SMALL
        self._look = look
        self._scene = Scene(["."])
        self._overlays_by_row: dict[int, dict[int, Overlay]] = {}
        self._corner: Cell = (0, 0)
        self._middle: Cell | None = None
        self._hovered: Cell | None = None
        self._buttons: set[int] = set()
        self._is_chording = False
        self._window = _Window(range(0), range(0), 0)
        self._drawn: dict[_Window, dict[int, tuple[_RowState, list[Strip]]]] = {}
        self._lines: list[Strip] = []

    @property
    def shape(self) -> tuple[int, int]:
        return len(self._scene.rows), len(self._scene.rows[0])

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self._overlays_by_row = defaultdict(dict)
        for (row, col), overlay in scene.overlays.items():
            self._overlays_by_row[row][col] = overlay
        self.cursor = self._nearest(self.cursor)
        self._redraw()

    def restyle(self, look: Look, zoom: Zoom) -> None:
        if (look, zoom) != (self._look, self.zoom):
            self._look, self.zoom = look, zoom
            self._drawn.clear()
            self.move_cursor(self.cursor)

    def move_cursor(self, cell: Cell, also_show: Iterable[Cell] = ()) -> None:
        """Put the cursor on the nearest cell of the board, and scroll to it."""
        self.cursor = self._nearest(cell)
        self.bring_into_view([*also_show, self.cursor])

    def centre_on(self, cell: Cell) -> None:
        """Put the cursor there, and keep it mid-view through resizes until it moves."""
        self.cursor = self._middle = self._nearest(cell)
        height, width = self._capacity()
        self._corner = self.cursor[0] - height // 2, self.cursor[1] - width // 2
        self._redraw()

    def bring_into_view(self, cells: Iterable[Cell]) -> None:
        """Scroll to as many as fit, the last for certain, with a little of what is around them."""
        top, left = self._corner
        height, width = self._capacity()
        for row, col in cells:
            top, left = _scrolled_to(row, top, height), _scrolled_to(col, left, width)
        self._corner = top, left
        self._redraw()

    def position_of(self, cell: Cell) -> tuple[int, int]:
        """The widget's x and y for a cell in view."""
        (width, height), window = self.zoom.value, self._window
        return (
            window.x + (cell[1] - window.cols.start) * width,
            1 + (cell[0] - window.rows.start) * height,
        )

    def render_line(self, y: int) -> Strip:
        if y < len(self._lines):
            return self._lines[y]
        return Strip.blank(self.size.width, Style(bgcolor=self._look.palette.paper))

    def on_resize(self) -> None:
        self._drawn.clear()
        if self.cursor == self._middle:
            self.centre_on(self.cursor)
        else:
            self.move_cursor(self.cursor)

    # The mouse, as in the desktop game: the right button acts on press, the others on release.

    def on_mouse_down(self, event: events.MouseDown) -> None:
        button = _RIGHT if event.button == _LEFT and event.ctrl else event.button
        if button in self._buttons:  # its release went astray
            self._buttons.clear()
        self._buttons.add(button)
        self._is_chording = len(self._buttons) > 1 or button == _MIDDLE
        cell = self._cell_at(event)
        if cell is None:
            self._buttons.clear()
            self._scroll_towards(event)
        elif button == _RIGHT and not self._is_chording:
            self._click(cell, MoveKind.FLAG)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        buttons, self._buttons = self._buttons, set()
        cell = self._cell_at(event)
        if cell and buttons and buttons != {_RIGHT}:
            self._click(cell, MoveKind.CHORD if self._is_chording else None)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (cell := self._cell_at(event)) != self._hovered:
            self._hovered = cell
            self._redraw()

    def on_leave(self) -> None:
        self._hovered = None
        self._buttons.clear()
        self._redraw()

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self._scroll_cells(*((0, _WHEEL_CELLS) if event.shift else (_WHEEL_CELLS, 0)))

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self._scroll_cells(*((0, -_WHEEL_CELLS) if event.shift else (-_WHEEL_CELLS, 0)))

    def on_mouse_scroll_right(self) -> None:
        self._scroll_cells(0, _WHEEL_CELLS)

    def on_mouse_scroll_left(self) -> None:
        self._scroll_cells(0, -_WHEEL_CELLS)

    def _click(self, cell: Cell, kind: MoveKind | None) -> None:
        self.cursor = cell  # without scrolling: the board must not move under the pointer
        self._redraw()
        self.post_message(self.Clicked(cell, kind))

    def _cell_at(self, event: events.MouseEvent) -> Cell | None:
        (width, height), window = self.zoom.value, self._window
        row = window.rows.start + (event.y - 1) // height
        col = window.cols.start + (event.x - window.x) // width
        return (row, col) if row in window.rows and col in window.cols else None

    def _scroll_towards(self, event: events.MouseEvent) -> None:
        """A click beside the board turns half a page that way."""
        rows, cols, x = self._window
        right, bottom = self.position_of((rows.stop, cols.stop))
        down, across = (event.y >= bottom) - (event.y < 1), (event.x >= right) - (event.x < x)
        self._scroll_cells(down * (len(rows) + 1) // 2, across * (len(cols) + 1) // 2)

    def _scroll_cells(self, down: int, across: int) -> None:
        self._corner = self._corner[0] + down, self._corner[1] + across
        self._hovered = None
        self._redraw()

    # Drawing

    def _nearest(self, cell: Cell) -> Cell:
        rows, cols = self.shape
        return clamp(cell[0], 0, rows - 1), clamp(cell[1], 0, cols - 1)

    def _capacity(self) -> tuple[int, int]:
        """How many rows and columns are in view."""
        (rows, cols), (width, height) = self.shape, self.zoom.value
        across = (self.size.width - _LEFT_MARGIN - _RIGHT_MARGIN) // width
        down = (self.size.height - 1) // height
        if down < rows:  # the last line then says that there is more
            down = (self.size.height - 2) // height
        return clamp(down, 1, rows), clamp(across, 1, cols)

    def _redraw(self) -> None:
        (rows, cols), (down, across) = self.shape, self._capacity()
        top, left = clamp(self._corner[0], 0, rows - down), clamp(self._corner[1], 0, cols - across)
        self._corner = top, left
        spare = self.size.width - across * self.zoom.value[0]
        x = _LEFT_MARGIN + max(spare - _LEFT_MARGIN - _RIGHT_MARGIN, 0) // 2
        window = self._window = _Window(range(top, top + down), range(left, left + across), x)

        lines = [self._ruler()]
        # Scrolling up or down keeps the rows that were drawn; scrolling sideways does not.
        columns = window._replace(rows=range(cols))
        self._drawn = {columns: (drawn := self._drawn.get(columns, {}))}
        for row in window.rows:
            state = self._row_state(row)
            if row not in drawn or drawn[row][0] != state:
                drawn[row] = state, self._draw_row(state)
            lines += drawn[row][1]
        if down < rows:
            lines.append(self._more_rows())

        old, self._lines = self._lines, lines
        if len(old) != len(lines):
            self.refresh()
        elif changed := [y for y, line in enumerate(lines) if line != old[y]]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def _row_state(self, row: int) -> _RowState:
        cols = self._window.cols
        return _RowState(
            row,
            self._scene.rows[row][cols.start : cols.stop],
            self._overlays_by_row.get(row, {}),
            self.cursor[1] if self.cursor[0] == row else None,
            self._hovered[1] if self._hovered and self._hovered[0] == row else None,
        )

    def _draw_row(self, state: _RowState) -> list[Strip]:
        row, symbols, overlays, cursor, hovered = state
        look, zoom, (_, cols, x) = self._look, self.zoom, self._window
        tiles = [
            tile(
                look, zoom, symbol, (row + col) % 2 == 1,
                overlays.get(col), col == cursor, col == hovered,
            )
            for col, symbol in zip(cols, symbols, strict=True)
        ]  # fmt: skip
        plain, strong = self._margin_styles()
        rest = max(self.size.width - x - len(cols) * zoom.value[0], 0)
        strips = []
        for line in range(zoom.value[1]):
            label = "" if line else f"{row} {'◀' if cols.start else ' '}"
            arrow = " ▶" if cols.stop < self.shape[1] and not line else ""
            segments = [Segment(label.rjust(x), plain if cursor is None else strong)]
            segments += [segment for lines in tiles for segment in lines[line]]
            segments.append(Segment(arrow.ljust(rest)[:rest], plain))
            strips.append(Strip(segments, x + len(cols) * zoom.value[0] + rest))
        return strips

    def _ruler(self) -> Strip:
        (rows, cols, x), width = self._window, self.zoom.value[0]
        plain, strong = self._margin_styles()
        segments = [Segment(("▲  " if rows.start else "").rjust(x), strong)]
        for col in cols:
            label = str(col) if width == 2 else f"{col:>2}"
            # In narrow cells, numbers of two digits would run together.
            is_crowded = col % 2 or abs(col - self.cursor[1]) == 1
            if width == 2 and col >= 10 and col != self.cursor[1] and is_crowded:
                label = ""
            segments.append(Segment(label.ljust(width), strong if col == self.cursor[1] else plain))
        return Strip(segments).simplify().adjust_cell_length(self.size.width, plain)

    def _more_rows(self) -> Strip:
        above, below = self._window.rows.start, self.shape[0] - self._window.rows.stop
        parts = (f"▲ {above} more" if above else "", f"▼ {below} more" if below else "")
        text = "   ".join(filter(None, parts)).center(self.size.width)
        return Strip([Segment(text[: self.size.width], self._margin_styles()[1])])

    def _margin_styles(self) -> tuple[Style, Style]:
        palette = self._look.palette
        return (
            Style(color=palette.faint, bgcolor=palette.paper, dim=not palette.has_shades),
            Style(color=palette.accent, bgcolor=palette.paper, bold=True),
        )


def _scrolled_to(index: int, start: int, length: int) -> int:
    margin = min(2, (length - 1) // 2)
    return clamp(start, index + margin - length + 1, index - margin)
