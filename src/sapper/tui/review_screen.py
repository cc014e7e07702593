"""A finished game, move by move, with the verdicts."""

import time
from bisect import bisect_right
from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.binding import BindingType
from textual.geometry import clamp

from sapper.coach.reviewing import Review, ReviewedMove, Verdict
from sapper.coach.telling import retell, share
from sapper.game.moves import MoveKind
from sapper.play.ending import Ending
from sapper.play.wording import pause_told
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.solver.analysis import analyze
from sapper.solver.reasoning.phrases import amount, cell_name
from sapper.tui.bars import Key
from sapper.tui.board_screen import BoardScreen, in_background
from sapper.tui.commentary import clock_face, headed, odds_at
from sapper.tui.keys import bind
from sapper.tui.look import Look
from sapper.tui.scene import Chance, Highlight, Overlay, Scene, chances, highlights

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
        stops = [0, len(self._moves)]
        if review := self._review:
            stops += [move.index for move in review.key_moments]
            stops += [pause.index for pause in review.pauses]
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
        """The game from left to right: ? a good guess, ! a mistake, and the place shown."""
        palette, width = self.look.palette, min(self.size.width - _STATUS_WIDTH, 60)
        if width < 10:
            return Text()

        def slot(index: int) -> int:
            return index * (width - 1) // max(len(self._moves), 1)

        slots = [("─", palette.faint)] * width
        moments = self._review.key_moments if self._review else ()
        for move in sorted(moments, key=lambda it: it.verdict.is_mistake):
            is_mistake = move.verdict.is_mistake
            slots[slot(move.index)] = ("!", palette.bad) if is_mistake else ("?", palette.good)
        sign, color = slots[slot(self._index)]
        slots[slot(self._index)] = (sign.replace("─", " "), f"bold reverse {color}")
        return Text.assemble(*slots)

    def _marks(self) -> dict[Cell, Overlay]:
        move = self._judged.get(self._index)
        if move is None or self._playing_since is not None:
            return {}
        marks = highlights(
            (cell for step in move.steps for cell in step.clues),
            (cell for step in move.steps for cell in step.safe),
            (cell for step in move.steps for cell in step.mines),
        )
        if move.better:
            is_guess = move.verdict is Verdict.RISKY_GUESS
            marks[move.better] = Highlight.GUESS if is_guess else Highlight.SAFE
        if move.wrong_flag:
            marks[move.wrong_flag] = Highlight.WRONG_FLAG
        return marks

    def _paragraphs(self) -> list[Text | str]:
        palette, review = self.look.palette, self._review
        if review is None:
            return [Text("Reviewing...", palette.faint)]
        if self._index == len(self._moves):
            return _summary(review)
        pauses = [
            pause_told(it.seconds, it.text) for it in review.pauses if it.index == self._index
        ]
        move = self._judged.get(self._index)
        if move is None:
            kind, cell = self._moves[self._index].kind, self._moves[self._index].cell
            is_removal = kind is MoveKind.FLAG and self._positions[self._index][cell] == "F"
            heading = "Flag off" if is_removal else kind.capitalize()
            return [headed(heading, palette.accent, cell_name(cell)), *pauses]
        color = palette.bad if move.verdict.is_mistake else palette.good
        verdict = headed(move.verdict.replace("-", " ").capitalize(), color, move.text)
        if self._playing_since is not None:
            return [verdict]
        return [verdict, " ".join(retell(move.steps)), *pauses]


def _summary(review: Review) -> list[Text | str]:
    figures = [] if review.accuracy is None else [f"Accuracy {share(review.accuracy)}."]
    if review.luck < 1:
        figures.append(
            f"Luck {share(review.luck)}: the chance of passing the guesses you survived."
        )
    counts = ", ".join(
        f"{count} proved" if verdict is Verdict.PROVED else amount(count, verdict.replace("-", " "))
        for verdict, count in review.counts.items()
        if count and verdict is not Verdict.FIRST
    )
    estimate = "" if review.exact else "Some of these verdicts rest on estimates."
    return [
        Text(review.headline, "bold"),
        " ".join(figures),
        counts and f"Moves: {counts}.",
        estimate,
    ]


def _odds_of(position: Position) -> tuple[dict[Cell, Chance], bool]:
    analysis = analyze(position)
    return chances(position, analysis), analysis.exact
