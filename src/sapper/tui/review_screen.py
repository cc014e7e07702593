"""A finished game, move by move, with the verdicts."""

import time
from bisect import bisect_right
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.geometry import clamp

from sapper.coach.reviewing import Review, ReviewedMove
from sapper.coach.reviewing.results import Pause
from sapper.game.moves import MoveKind
from sapper.play.ending import Ending
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.rules.words import cell_name
from sapper.solver.analysis import analyze
from sapper.tui import review_commentary
from sapper.tui.background import in_background
from sapper.tui.bars import Key
from sapper.tui.board_screen import BoardScreen
from sapper.tui.commentary import clock_face, headed, odds_at
from sapper.tui.keys import bind
from sapper.tui.look import Look
from sapper.tui.scene import Chance, Overlay, Scene, chances

_FRAME_SECONDS = 1 / 30
_STATUS_WIDTH = 48  # of all but the timeline


class ReviewScreen(BoardScreen):
    """It shows the position before one move, with the cursor on that move; or else the end."""

    BINDINGS: ClassVar[list[BindingType]] = [
        bind("left,h,a,comma", "step(-1)"),
        bind("right,l,d,full_stop", "step(1)"),
        bind("up,k,w,left_square_bracket", "key_moment(-1)"),
        bind("down,j,s,right_square_bracket", "key_moment(1)"),
        bind("home", "step(-1_000_000)"),
        bind("end", "step(1_000_000)"),
        bind("space,p", "play"),
        bind("o", "odds"),
        bind("i", "turn_page"),
        bind("r,t,enter", "try_again"),
        bind("escape,q,v", "close"),
    ]

    def __init__(self, ending: Ending, try_from: Callable[[int], None], look: Look) -> None:
        super().__init__(look)
        self._ending = ending
        self._try_from = try_from
        self._moves = ending.replay.moves
        self._positions = list(ending.replay.positions())
        self._review: Review | None = None
        self._judged: dict[int, ReviewedMove] = {}
        self._pauses: dict[int, Pause] = {}
        self._index = len(self._moves) - (not ending.replay.won)
        self._playing_since: float | None = None
        self._wants_odds = False
        self._odds: tuple[int, dict[Cell, Chance], bool] | None = None

    def on_mount(self) -> None:
        self._playback = self.set_interval(_FRAME_SECONDS, self._play_on, pause=True)
        self._go_to(self._index)
        self.run_worker(self._load_review)  # type: ignore[arg-type]

    def action_step(self, step: int) -> None:
        self._stop()
        self._go_to(self._index + step)

    def action_key_moment(self, direction: int) -> None:
        """Guesses, blunders and the longest pauses; past the last comes the summary."""
        stops = [0, len(self._moves), *self._pauses]
        if review := self._review:
            stops += [move.index for move in review.key_moments]
        gaps = [(stop - self._index) * direction for stop in stops]
        self.action_step(direction * min((gap for gap in gaps if gap > 0), default=0))

    def action_play(self) -> None:
        if self._playing_since is not None:
            self.action_step(0)
            return
        if self._index >= len(self._moves) - 1:
            self._index = 0
        self._playing_since = time.monotonic() - self._seconds()
        self._playback.resume()
        self._go_to(self._index)

    def action_odds(self) -> None:
        self._wants_odds = not self._wants_odds
        self._go_to(self._index)

    def action_try_again(self) -> None:
        if self._moves and self.is_active:
            self._try_from(min(self._index, len(self._moves) - 1))
            self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    async def _load_review(self) -> None:
        self._review = await in_background(self._ending.review)
        self._judged = {move.index: move for move in self._review.moves}
        self._pauses = {pause.index: pause for pause in self._review.pauses}
        self._go_to(self._index)

    async def _load_odds(self) -> None:
        index = self._index
        self._odds = (index, *await in_background(lambda: _odds_of(self._positions[index])))
        self.redraw()

    def _play_on(self) -> None:
        if self._playing_since is None:
            return
        index = bisect_right(self._moves, self._seconds(), key=lambda move: move.seconds)
        if index == len(self._moves):
            self._stop()
        if index != self._index:
            self._go_to(index)
        self._show_status()

    def _stop(self) -> None:
        self._playing_since = None
        self._playback.pause()

    def _seconds(self) -> float:
        if self._playing_since is not None:
            return time.monotonic() - self._playing_since
        if self._index < len(self._moves):
            return self._moves[self._index].seconds if self._index else 0.0
        return self._ending.replay.seconds

    def _go_to(self, index: int) -> None:
        self._index = clamp(index, 0, len(self._moves))
        self.redraw()
        if self._moves:
            move = self._moves[min(self._index, len(self._moves) - 1)]
            self.board.move_cursor(move.cell, self._marks())
        if self._wants_odds and self._index < len(self._moves):
            self.run_worker(self._load_odds, group="odds", exclusive=True)  # type: ignore[arg-type]

    def redraw(self) -> None:
        paragraphs = self._paragraphs()
        overlays = self._marks()
        if self._index == len(self._moves):
            rows = self._ending.picture
        else:
            rows = str(self._positions[self._index]).splitlines()[1:]
            if self._wants_odds and self._odds and self._odds[0] == self._index:
                _, odds, is_exact = self._odds
                overlays = {**overlays, **odds}
                paragraphs.insert(
                    1, odds_at(self._moves[self._index].cell, odds, is_exact, self.look)
                )
        self.board.show(Scene(rows, overlays))
        self.arrange_for_board()
        self.say(paragraphs)
        self._show_status()
        keys = (
            Key("←", "", "step(-1)"),
            Key("→", "step", "step(1)"),
            Key("↑", "", "key_moment(-1)"),
            Key("↓", "key move", "key_moment(1)"),
            Key("space", "play" if self._playing_since is None else "stop", "play"),
            Key("o", "odds", "odds"),
            Key("r", "try again from here", "try_again"),
            Key("esc", "back", "close"),
        )
        self.key_bar.show(self.look, keys)

    def _show_status(self) -> None:
        faint, total = self.look.palette.faint, len(self._moves)
        place = f"before move {self._index + 1} of {total}" if self._index < total else "the end"
        self.status_bar.show(
            Text.assemble(("Review", "bold"), (f"  {place:<24}", faint), self._timeline()),
            Text.assemble(("Time ", faint), (clock_face(self._seconds()), "bold")),
        )

    def _timeline(self) -> Text:
        width = min(self.size.width - _STATUS_WIDTH, 60)
        if width < 10:
            return Text()
        moments = self._review.key_moments if self._review else ()
        return review_commentary.timeline(
            moments, self._index, len(self._moves), width, self.look.palette
        )

    def _marks(self) -> dict[Cell, Overlay]:
        if self._playing_since is not None:
            return {}
        return review_commentary.marks(self._judged.get(self._index), self._pauses.get(self._index))

    def _paragraphs(self) -> list[Text | str]:
        palette, index = self.look.palette, self._index
        if self._review is None:
            return [Text("Reviewing...", palette.faint)]
        if index == len(self._moves):
            return review_commentary.summary(self._review)
        if judged := self._judged.get(index):
            heading = review_commentary.verdict(judged, palette)
        else:
            kind, cell = self._moves[index].kind, self._moves[index].cell
            is_removal = kind is MoveKind.FLAG and self._positions[index][cell] == "F"
            name = "Flag off" if is_removal else kind.capitalize()
            heading = headed(name, palette.accent, cell_name(cell))
        if self._playing_since is not None:
            return [heading]
        return [heading, *review_commentary.reasons(judged, self._pauses.get(index))]


def _odds_of(position: Position) -> tuple[dict[Cell, Chance], bool]:
    analysis = analyze(position)
    return chances(position, analysis), analysis.exact
