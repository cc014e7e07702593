"""A finished game, move by move, with the verdicts."""

import time
from bisect import bisect_right
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.geometry import clamp

from sapper.errors import InvalidArgument
from sapper.play.controller import Controller
from sapper.play.ending import Ending
from sapper.present.formatting import clock_face
from sapper.present.game import final_board
from sapper.present.odds import OddsView, odds_in_position
from sapper.present.review.comments import Comments
from sapper.present.review.summary import SummaryView, summary_view
from sapper.rules.grid import Cell
from sapper.rules.position import position_picture
from sapper.store.settings import fits_screen
from sapper.tui import review_text
from sapper.tui.background import in_background
from sapper.tui.bars import Key
from sapper.tui.board_screen import BoardScreen
from sapper.tui.game_text import odds_at
from sapper.tui.keys import bind
from sapper.tui.scene import Overlay, Scene, chances, highlights
from sapper.tui.skin import Skin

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

    def __init__(self, ending: Ending, skin: Skin) -> None:
        super().__init__(skin)
        self._ending = ending
        self._moves = ending.replay.moves
        self._positions = list(ending.replay.positions())
        self._summary: SummaryView | None = None
        self._comments: Comments | None = None
        self._index = len(self._moves) - (not ending.replay.won)
        self._playing_since: float | None = None
        self._wants_odds = False
        self._odds: tuple[int, OddsView] | None = None

    def on_mount(self) -> None:
        self._playback = self.set_interval(_FRAME_SECONDS, self._play_on, pause=True)
        self._go_to(self._index)
        self.run_worker(self._load_review)  # type: ignore[arg-type]

    def action_step(self, step: int) -> None:
        self._stop()
        self._go_to(self._index + step)

    def action_key_moment(self, direction: int) -> None:
        """Guesses, blunders and the longest pauses; past the last comes the summary."""
        moments = self._comments.moments if self._comments else []
        stops = [0, len(self._moves), *(moment.index for moment in moments)]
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
            index = min(self._index, len(self._moves) - 1)
            self.dismiss(lambda controller: controller.try_from(self._ending.replay, index))

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    async def _load_review(self) -> None:
        review = await in_background(self._ending.review)
        self._summary, self._comments = summary_view(review), Comments(review)
        self._go_to(self._index)

    async def _load_odds(self) -> None:
        index = self._index
        self._odds = index, await in_background(lambda: odds_in_position(self._positions[index]))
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
            rows = final_board(self._ending.replay)
        else:
            rows = position_picture(self._positions[self._index]).splitlines()
            if self._wants_odds and self._odds and self._odds[0] == self._index:
                odds, is_exact = chances(rows, self._odds[1]), self._odds[1].exact
                overlays = {**overlays, **odds}
                paragraphs.insert(
                    1, odds_at(self._moves[self._index].cell, odds, is_exact, self.skin)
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
        self.key_bar.show(self.skin, keys)

    def _show_status(self) -> None:
        faint, total = self.skin.palette.faint, len(self._moves)
        place = f"before move {self._index + 1} of {total}" if self._index < total else "the end"
        self.status_bar.show(
            Text.assemble(("Review", "bold"), (f"  {place:<24}", faint), self._timeline()),
            Text.assemble(("Time ", faint), (clock_face(self._seconds()), "bold")),
        )

    def _timeline(self) -> Text:
        width = min(self.size.width - _STATUS_WIDTH, 60)
        if width < 10:
            return Text()
        moments = self._comments.moments if self._comments else ()
        return review_text.timeline(
            moments, self._index, len(self._moves), width, self.skin.palette
        )

    def _marks(self) -> dict[Cell, Overlay]:
        if self._playing_since is None and self._comments and self._index < len(self._moves):
            return highlights(self._comments.on(self._index).marks)
        return {}

    def _paragraphs(self) -> list[Text | str]:
        if not (self._summary and self._comments):
            return [Text("Reviewing...", self.skin.palette.faint)]
        if self._index == len(self._moves):
            return review_text.summary_text(self._summary, self.skin, self.has_class("-beside"))
        paragraphs = review_text.comment_text(self._comments.on(self._index), self.skin.palette)
        return paragraphs if self._playing_since is None else paragraphs[:1]


def review_last_game(controller: Controller, skin: Skin) -> ReviewScreen:
    ending = controller.ending
    replay = ending.replay if ending else controller.store.last_replay()
    if replay is None or not fits_screen(replay.layout.level):
        raise InvalidArgument("finish a game here, and v reviews every move of it")
    return ReviewScreen(ending or Ending(replay), skin)
