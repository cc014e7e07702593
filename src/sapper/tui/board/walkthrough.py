"""The coach's reasoning, one slide at a time, with only that slide drawn on the board."""

from collections.abc import Sequence
from dataclasses import replace

from rich.columns import Columns
from rich.console import Group
from rich.text import Text
from textual import work
from textual.message import Message
from textual.widgets import Static

from sapper.i18n import _
from sapper.present.guesses import answer_to
from sapper.present.walkthrough import GuessQuestion, GuessRow, SlideView
from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, parts_of
from sapper.terminal.skin import UNICODE, Skin
from sapper.tui.background import in_background
from sapper.tui.bars import Keys
from sapper.tui.board.notes import mention_text
from sapper.tui.board.overlays import Overlay
from sapper.tui.skinned_app import app_of


class Walkthrough(Static):
    """The words of a slide. Its screen draws the board with `overlays`, again when `Turned`."""

    DEFAULT_CSS = "Walkthrough { display: none; height: auto; link-style: none; }"

    class Turned(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._slides: Sequence[SlideView] = ()
        self._label = ""
        self._index = 0
        self._offer: GuessQuestion | None = None
        self._thinking_about: Sequence[SlideView] | None = None

    @property
    def slide(self) -> SlideView | None:
        return self._slides[self._index] if self._slides else None

    @property
    def has_next(self) -> bool:
        return self._index < len(self._slides) - 1

    def show(
        self, slides: Sequence[SlideView], label: str = "", question: GuessQuestion | None = None
    ) -> None:
        """`label` stands before each slide's title. With no slides it takes no room.

        A `question` offers to think longer even then.
        """
        was_shown = self._slides or self._is_thinking
        self._slides, self._label, self._offer = [*slides], label, question
        if slides or was_shown:
            self._go_to(0)

    def turn(self, by: int) -> None:
        if 0 <= self._index + by < len(self._slides):
            self._go_to(self._index + by)

    def overlays(self, rows: int, cols: int) -> dict[Cell, Overlay]:
        """What the slide draws on a board of that many rows and columns."""
        if not self.slide or not self.slide.lit:
            return {}
        cells = {(row, col) for row in range(rows) for col in range(cols)}
        dimmed: dict[Cell, Overlay] = dict.fromkeys(cells.difference(self.slide.lit), "dimmed")
        return dimmed | dict(self.slide.notes)

    def keys(self) -> Keys:
        turns = {",": _("back"), ".": _("next")} if len(self._slides) > 1 else {}
        return turns | ({"g": _("think longer")} if self._question else {})

    @work
    async def think_longer(self) -> None:
        """Add the answer to the slide's question, unless other slides are shown by then."""
        slides, question = self._slides, self._question
        if question is None or self._is_thinking:
            return
        self._thinking_about = slides
        self.redraw()
        answer = await in_background(lambda: answer_to(question))
        if self._slides is slides:
            self._slides = [*(replace(it, question=None) for it in slides), answer]
            self._go_to(len(slides))

    @property
    def _skin(self) -> Skin:
        return app_of(self).skin

    @property
    def _question(self) -> GuessQuestion | None:
        return self.slide.question if self.slide else self._offer

    @property
    def _is_thinking(self) -> bool:
        return self._thinking_about is self._slides

    def _go_to(self, index: int) -> None:
        self._index = index
        self.redraw()
        self.post_message(self.Turned())

    def redraw(self) -> None:
        self.display = (slide := self.slide) is not None or self._is_thinking
        if slide is None:
            self.update(Text(_("Thinking…"), self._skin.palette.faint))
            return
        palette, count = self._skin.palette, len(self._slides)
        place = _("step {number}/{count}", number=self._index + 1, count=count)
        parts = (
            Text(self._label, f"bold {palette.accent}"),
            Text(place if count > 1 else "", palette.accent),
            Text(slide.title, "bold"),
            Text(_("Thinking…") if self._is_thinking else "", palette.faint),
        )
        caption = Text.assemble(*(mention_text(it, self._skin) for it in parts_of(slide.caption)))
        lines = [Text("  ").join(part for part in parts if part), caption]
        words = Text("\n").join(line for line in lines if line)
        guesses = [self._guess(row, slide.guesses[0].rank) for row in slide.guesses]
        table = Columns(guesses, padding=(0, 3), column_first=True)
        self.update(Group(words, table) if guesses else words)

    def _guess(self, row: GuessRow, best_rank: str) -> Text:
        faint, weight = self._skin.palette.faint, "bold" if row.rank == best_rank else ""
        return Text.assemble(
            (f"{row.rank:<3}", weight),
            mention_text(Mention(row.letter, (row.cell,), "letter"), self._skin),
            (f" {_('safe')} ", faint),
            f"{row.safety:>5}",
            (f" {_('wins')} ", faint),
            (f"{row.win_chance:>5}", weight),
            (row.margin if self._skin.glyphs is UNICODE else row.margin.replace("±", "+-"), faint),
            f" {_('played')}" * row.was_played,
        )
