"""What the game, the review and the trainer share: a board, a message and two bars."""

from collections.abc import Iterable, Mapping, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.geometry import Size, clamp
from textual.screen import Screen
from textual.widgets import Static

from sapper.i18n import _
from sapper.rules.grid import Cell
from sapper.rules.printable import printable
from sapper.rules.prose import sentence
from sapper.terminal.skin import UNICODE, Skin
from sapper.tui.bars import KeyBar, StatusBar
from sapper.tui.board.overlays import Overlay
from sapper.tui.board.tiles import Zoom
from sapper.tui.board.view import BoardView, size_needed
from sapper.tui.board.walkthrough import Walkthrough
from sapper.tui.keys import bind
from sapper.tui.skinned_app import GameChange, app_of

_SMALLEST = Size(16, 8)
_BAR_LINES = 3
_MESSAGE_LINES = 4
_SIDE_WIDTHS = range(32, 47)


class BoardScreen(Screen[GameChange | None]):
    """Subclasses implement `redraw`, which is called too when the `walkthrough` turns."""

    AUTO_FOCUS = ""
    BINDINGS = [
        bind("g", "think_longer"),
        bind("comma", "slide(-1)"),
        bind("full_stop", "slide(1)"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.status_bar = StatusBar()
        self.board = BoardView()
        self.key_bar = KeyBar()
        self.walkthrough = Walkthrough()
        self.shows_odds = False
        self.notices: list[str] = []
        self._message = Static(id="message")
        self._message_text = Text()
        self._panel = VerticalScroll(self.walkthrough, self._message, id="panel", can_focus=False)
        self._middle = Container(self.board, self._panel, id="middle")
        self._arranged_for: object = None

    @property
    def skin(self) -> Skin:
        return app_of(self).skin

    def compose(self) -> ComposeResult:
        yield self.status_bar
        yield self._middle
        yield self.key_bar
        yield Static(_("Make the window larger"), id="too-small")

    def redraw(self) -> None:
        raise NotImplementedError

    def on_resize(self) -> None:
        self.arrange_for_board()

    def on_screen_resume(self) -> None:
        self.redraw()

    def show_board(self, rows: Sequence[str], overlays: Mapping[Cell, Overlay]) -> None:
        """A slide is drawn in place of the overlays: among them it would be lost."""
        self.board.show(rows, self.walkthrough.overlays(len(rows), len(rows[0])) or overlays)
        self.arrange_for_board()

    def say(self, paragraphs: Iterable[Text | str]) -> None:
        """Put text beside the board, below any `notices`. A string is never read as markup."""
        notices = (Text(sentence(printable(it)), self.skin.palette.accent) for it in self.notices)
        separator = "\n\n" if self.has_class("-beside") else "\n"
        text = Text(separator).join(Text.assemble(part) for part in (*notices, *paragraphs) if part)
        self._message.display = bool(text)
        if text != self._message_text:
            self._message_text = text
            self._message.update(text)
            self._panel.scroll_home(animate=False, immediate=True)

    def action_step(self, down: int, across: int) -> None:
        row, col = self.board.cursor
        self.board.move_cursor((row + down, col + across))

    def action_close(self, result: GameChange | None = None) -> None:
        if self.is_active:  # a second key may be on its way before the first has closed it
            self.dismiss(result)

    def action_slide(self, by: int) -> None:
        self.walkthrough.turn(by)

    def action_think_longer(self) -> None:
        self.walkthrough.think_longer()

    def on_walkthrough_turned(self) -> None:
        self.redraw()
        if slide := self.walkthrough.slide:
            self._panel.scroll_home(animate=False, immediate=True)
            self.board.bring_into_view(slide.focus)
            # Again after the layout, since a long text leaves the board fewer lines.
            self.call_after_refresh(self.board.bring_into_view, slide.focus)

    @property
    def has_unread_lines(self) -> bool:
        return self._panel.scroll_y < self._panel.max_scroll_y

    def action_turn_page(self) -> None:
        """Show more of a message that does not fit, and after its end, its start."""
        panel = self._panel
        top = panel.scroll_y + max(panel.size.height - 1, 1) if self.has_unread_lines else 0
        panel.scroll_to(y=top, animate=False, immediate=True)

    def arrange_for_board(self) -> None:
        """Choose the largest cells that fit, with the message beside the board if there is room."""
        size = self.app.size
        # ASCII has no small digits, and two large ones would run into the next cell.
        needs_wide_cells = self.shows_odds and self.skin.glyphs is not UNICODE
        if self._arranged_for == (wanted := (size, self.board.shape, self.skin, needs_wide_cells)):
            return
        self._arranged_for = wanted
        zoom, is_beside = self._best_fit(size)
        if needs_wide_cells and zoom is Zoom.SMALL:
            zoom, is_beside = Zoom.MEDIUM, False
        needed = size_needed(*self.board.shape, zoom)
        self.set_class(size.width < _SMALLEST.width or size.height < _SMALLEST.height, "-cramped")
        self.set_class(is_beside, "-beside")
        board, panel = self.board.styles, self._panel.styles
        if is_beside:
            board.max_width = needed.width + 2
            panel.width = clamp(size.width - needed.width - 2, _SIDE_WIDTHS[0], _SIDE_WIDTHS[-1])
            board.max_height = panel.max_height = max(needed.height, 16)
            panel.min_height, above = None, 0
        else:
            spare = size.height - _BAR_LINES - needed.height
            above = max((spare - 2 * _MESSAGE_LINES) // 2, 0)
            board.max_width = panel.width = min(size.width, max(needed.width, 80))
            board.max_height = needed.height + (spare > _MESSAGE_LINES + 1)
            panel.min_height = clamp(spare, min(size.height // 6, 2), _MESSAGE_LINES)
            panel.max_height = max(size.height // 3, spare - above - 1)
        self._middle.styles.padding = (above, 0, 0, 0)
        self.board.zoom_to(zoom)
        self.walkthrough.redraw()
        self.redraw()

    def _best_fit(self, size: Size) -> tuple[Zoom, bool]:
        height = size.height - _BAR_LINES
        has_blocks = self.skin.palette.has_shades and self.skin.glyphs is UNICODE
        for zoom in Zoom if has_blocks else (Zoom.MEDIUM, Zoom.SMALL):
            needed = size_needed(*self.board.shape, zoom)
            if needed.width + _SIDE_WIDTHS[0] <= size.width and needed.height <= height:
                return zoom, True
            if needed.width <= size.width and needed.height + _MESSAGE_LINES <= height:
                return zoom, False
        # The board must scroll. With the message beside it, it can use the full height.
        return Zoom.SMALL, needed.width + _SIDE_WIDTHS[0] <= size.width
