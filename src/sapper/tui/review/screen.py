"""A finished game, move by move: its verdicts, its time, or its clicks."""

from rich.cells import cell_len
from rich.text import Text

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.play.controller import Controller
from sapper.play.reviewed import ReviewedGame
from sapper.present.blocks import Meter
from sapper.present.figures import main_figures
from sapper.present.formatting import clock_face
from sapper.present.odds import OddsView, odds_in_position
from sapper.present.review.clicks import Clicks
from sapper.present.review.pace import Curve, best_pace, pace_of
from sapper.present.review.summary import SummaryView, summary_view
from sapper.present.review.time import Time
from sapper.present.review.topic import Comment, Remark, Topic
from sapper.present.review.verdicts import Verdicts
from sapper.present.training.offers import FIND_THE_SAFE_MOVE
from sapper.rules.position import Position
from sapper.store.settings import fits_screen
from sapper.tui.background import in_background
from sapper.tui.bars import Keys
from sapper.tui.blocks_screen import BlocksScreen
from sapper.tui.board.overlays import chances, highlights
from sapper.tui.board.screen import BoardScreen
from sapper.tui.board.text import bars, figure_list, odds_at
from sapper.tui.help import help_screen
from sapper.tui.keys import bind
from sapper.tui.review import text as review_text
from sapper.tui.review.cursor import ReplayCursor
from sapper.tui.skinned_app import app_of
from sapper.tui.train.exercise import find_the_safe_move

_FRAME_SECONDS = 1 / 30
_STATUS_WIDTH = 55  # of all but the timeline


class ReviewScreen(BoardScreen):
    """It shows the position before one move, with the cursor on that move; or else the end."""

    BINDINGS = [
        bind("left,h,a", "go(-1)"),
        bind("right,l,d", "go(1)"),
        bind("comma", "turn(-1)"),
        bind("full_stop", "turn(1)"),
        bind("up,k,w,left_square_bracket", "key_moment(-1)"),
        bind("down,j,s,right_square_bracket", "key_moment(1)"),
        bind("home", "go(-1_000_000)"),
        bind("end", "go(1_000_000)"),
        bind("space,p", "play"),
        bind("tab,c", "next_topic"),
        bind("o", "odds"),
        bind("b", "pace"),
        bind("x", "figures"),
        bind("i", "more"),
        bind("e", "find"),
        bind("r,t,enter", "try_again"),
        bind("question_mark,f1", "help"),
        bind("escape,q,v", "close"),
    ]

    def __init__(self, game: ReviewedGame) -> None:
        super().__init__()
        replay = game.ending.replay
        self._game = game
        self._cursor = ReplayCursor(replay, max(len(replay.moves) - (not replay.won), 0))
        self._summary: SummaryView | None = None
        self._topics: list[Topic] = []
        self._topic_number = 0
        self._comment = Comment(_("Looking over the game…"))
        self._shows_answer = False
        self._paces: list[Curve] = []
        self._wants_odds = False
        self._odds: tuple[Position, OddsView] | None = None

    def on_mount(self) -> None:
        self._playback = self.set_interval(_FRAME_SECONDS, self._play_on, pause=True)
        self._show_place()
        # The review would hold up the board's first layout.
        self.call_after_refresh(self.run_worker, self._load_review)

    def action_go(self, step: int) -> None:
        self._playback.pause()
        self._cursor.stop_at(self._cursor.index + step)
        self._shows_answer = False
        self._show_place()

    def action_turn(self, by: int) -> None:
        (self.action_slide if self.walkthrough.slide else self.action_go)(by)

    def action_key_moment(self, direction: int) -> None:
        """Go to the next or the previous one. The start and the end count as key moments."""
        moments = self._topic.moments if self._topic else []
        stops = [0, self._cursor.last, *(moment.index for moment in moments)]
        gaps = [(stop - self._cursor.index) * direction for stop in stops]
        self.action_go(direction * min((gap for gap in gaps if gap > 0), default=0))

    def action_play(self) -> None:
        was_playing = self._cursor.is_playing
        self.action_go(0)
        if not was_playing:
            self._cursor.play()
            self._playback.resume()
            self._show_place()

    def action_next_topic(self) -> None:
        if self._topics:
            self._topic_number = (self._topic_number + 1) % len(self._topics)
            self._cursor.stop_at(self._topics[self._topic_number].first_shown)
            self.action_go(0)

    def action_odds(self) -> None:
        self._wants_odds = not self._wants_odds
        self._show_place()

    def action_pace(self) -> None:
        best = None if self._paces else best_pace(self._game.best)
        self._paces = [pace_of(self._game.ending.replay, _("This game")), best] if best else []
        self.redraw()

    def action_figures(self) -> None:
        if self._summary and self.is_active:
            blocks = [*self._summary.all_figures.blocks, *self._summary.blocks[1:]]
            self.app.push_screen(BlocksScreen[None](_("Figures"), blocks))

    def action_help(self) -> None:
        if self.is_active:
            self.app.push_screen(help_screen(self.skin.glyphs))

    def action_more(self) -> None:
        if self._comment.answer and not self._shows_answer:
            self._shows_answer = True
            self._show_place()
        elif self.walkthrough.has_next and not self.has_unread_lines:
            self.walkthrough.turn(1)
        else:
            self.action_turn_page()

    def action_find(self) -> None:
        if self._comment.had_safe_move and self.is_active:
            self.action_go(0)
            store, position = app_of(self).store, self._cursor.position
            self.app.push_screen(find_the_safe_move(store, position))

    def action_try_again(self) -> None:
        replay, index = self._cursor.replay, min(self._cursor.index, self._cursor.last - 1)
        if replay.moves:
            self.action_close(lambda controller: controller.try_from(replay, index))

    @property
    def _topic(self) -> Topic | None:
        return self._topics[self._topic_number] if self._topics else None

    @property
    def _remark(self) -> Remark:
        return (self._shows_answer and self._comment.answer) or self._comment.remark

    async def _load_review(self) -> None:
        self._summary = await in_background(lambda: summary_view(self._game))
        self._topics = await in_background(
            lambda: [Verdicts(self._game.review), Time(self._game.review)]
        )
        self._show_place()
        self._topics.append(await in_background(lambda: Clicks(self._cursor.replay)))
        self.redraw()

    async def _load_odds(self) -> None:
        position = self._cursor.position
        self._odds = position, await in_background(lambda: odds_in_position(position))
        self.redraw()

    def _play_on(self) -> None:
        cursor, before = self._cursor, self._cursor.index
        if not cursor.is_playing:
            self._playback.pause()
            return
        cursor.follow_clock()
        if cursor.index != before or not cursor.is_playing:
            self._show_place()
        else:
            self.board.move_cursor(cursor.cell)
            self._show_words()

    def _show_place(self) -> None:
        cursor = self._cursor
        if self._topic:
            self._comment = self._topic.comment(cursor.index, cursor.position)
        question = None if cursor.is_playing else self._comment.question
        self.walkthrough.show(self._remark.slides, question=question)
        self.redraw()
        marked = () if cursor.is_playing else highlights(self._remark.marks)
        self.board.move_cursor(cursor.cell, marked)
        if self._wants_odds and cursor.index < cursor.last:
            self.run_worker(self._load_odds, group="odds", exclusive=True)  # type: ignore[arg-type]

    # Drawing

    @property
    def _odds_here(self) -> OddsView | None:
        is_wanted = self._wants_odds and self._cursor.index < self._cursor.last
        position, odds = self._odds or (None, None)
        return odds if is_wanted and position is self._cursor.position else None

    def redraw(self) -> None:
        rows = self._cursor.rows
        overlays = {} if self._cursor.is_playing else highlights(self._remark.marks)
        if odds := self._odds_here:
            overlays.update(chances(rows, odds))
        self.shows_odds = odds is not None
        self.show_board(rows, overlays)
        self._show_words()
        self.key_bar.keys = self._keys()

    def _keys(self) -> Keys:
        keys = {"←": "", "→": _("step"), "↑": "", "↓": _("key move")}
        keys["space"] = _("stop") if self._cursor.is_playing else _("play")
        if self._topics:
            keys["tab"] = self._topics[(self._topic_number + 1) % len(self._topics)].name
        keys["x"] = _("figures")
        keys |= self.walkthrough.keys() or {"i": _("more")}
        keys["o"] = _("odds")
        if self._game.best:
            keys["b"] = _("best pace")
        return keys | {"r": _("try again from here"), "esc": _("back")}

    def _show_words(self) -> None:
        cursor, skin, comment = self._cursor, self.skin, self._comment
        paragraphs = review_text.comment_text(comment, self._remark, skin.palette)
        if cursor.is_playing:
            del paragraphs[1:]
        elif comment.answer and not self._shows_answer:
            find = f"e: {_(FIND_THE_SAFE_MOVE).lower()}  " * comment.had_safe_move
            paragraphs.append(Text(f"{find}i: {comment.offer.lower()}", skin.palette.accent))
        if self._summary and cursor.index == cursor.last and self._topic_number == 0:
            summary = self._summary
            figures = [*main_figures(cursor.replay), *summary.verdict.scores]
            paragraphs = [
                *review_text.paragraphs_of(summary.introduction, self.app.console, skin.palette),
                figure_list(figures, skin, self.has_class("-beside")),
                *comment.remark.texts,
            ]
        if odds := self._odds_here:
            shown = chances(cursor.rows, odds)
            paragraphs.insert(1, odds_at(cursor.cell, shown, odds.legend, skin, self.board.zoom))
        paces = (Meter(pace.label, pace.at(cursor.seconds)) for pace in self._paces)
        self.say([bars(paces, skin), *paragraphs])
        self._show_status()

    def _show_status(self) -> None:
        cursor, topic, palette = self._cursor, self._topic, self.skin.palette
        is_over = cursor.index == cursor.last
        place = _("before move {move} of {count}", move=cursor.index + 1, count=cursor.last)
        place = _("the end") if is_over else place
        name = topic.name if topic and self._topic_number else _("Review")
        title = Text.assemble((name, "bold"), (f"  {place}", palette.faint))
        title.pad_right(max(24 - cell_len(place), 0))  # so that the timeline stands still
        if topic and (width := min(self.size.width - _STATUS_WIDTH, 60)) >= 10:
            title += review_text.timeline(topic.moments, cursor.index, cursor.last, width, palette)
        clock = Text.assemble(
            (_("Time") + " ", palette.faint), (clock_face(cursor.seconds), "bold")
        )
        self.status_bar.parts = title, clock


def review_last_game(controller: Controller) -> ReviewScreen:
    game = ReviewedGame.last(controller)
    if game is None or not fits_screen(game.ending.replay.layout.level):
        raise InvalidArgument(_("finish a game, and v reviews every move of it"))
    return ReviewScreen(game)
