"""An exercise of the trainer, and what each key and click does to it."""

import math
from collections.abc import Callable

from rich.text import Text

from sapper.game.moves import MoveKind
from sapper.i18n import _
from sapper.present.elements import Figure
from sapper.present.formatting import clock_face
from sapper.present.training.exercise import ExerciseView, exercise_view
from sapper.present.training.names import series_of
from sapper.rules.position import Position
from sapper.store.store import Store
from sapper.trainer.controller import AnswerKind, Trainer
from sapper.tui.bars import Keys
from sapper.tui.board.overlays import highlights
from sapper.tui.board.screen import BoardScreen
from sapper.tui.board.text import figure_list, headed
from sapper.tui.board.view import BoardView
from sapper.tui.keys import CURSOR_BINDINGS, bind


class ExerciseScreen(BoardScreen):
    """The trainer must have an exercise. It is dismissed when the series ends or is left."""

    BINDINGS = [
        *CURSOR_BINDINGS,
        bind("space", "space"),
        bind("enter", "open"),
        bind("f,F", "answer('flag')"),
        bind("g", "nothing_is_safe"),
        bind("i", "answer('give-up')"),
        bind("n", "advance"),
        bind("e", "lesson"),
        bind("escape,q", "close"),
    ]
    _view: ExerciseView

    def __init__(self, trainer: Trainer) -> None:
        super().__init__()
        self._trainer = trainer
        self._take_stock()

    def on_mount(self) -> None:
        self.redraw()
        self.board.centre_on(self._view.focus)
        self.set_interval(0.2, self._tick)

    def action_answer(self, kind: AnswerKind) -> None:
        self._do(lambda: self._trainer.answer(kind, self.board.cursor))

    def action_open(self) -> None:
        if self._view.is_over:
            self.action_advance()
        else:
            self.action_answer("open")

    def action_space(self) -> None:
        if self.walkthrough.has_next:
            self.walkthrough.turn(1)
        else:
            self.action_open()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        is_flag = event.kind is MoveKind.FLAG
        self._do(lambda: self._trainer.answer("flag" if is_flag else "open", event.cell))

    def action_nothing_is_safe(self) -> None:
        if self._view.may_say_nothing_is_safe:
            self.action_answer("nothing-safe")

    def action_advance(self) -> None:
        self._do(self._trainer.advance)

    def action_lesson(self) -> None:
        if lesson := self._view.lesson:
            self._do(lambda: self._trainer.start(series_of(lesson)))

    def _tick(self) -> None:
        if self._view.series.seconds_left is not None:
            self._do(self._trainer.check_clock)
            self._take_stock()
            self._show_status()

    def _do(self, change: Callable[[], object]) -> None:
        trainer, before = self._trainer, self._trainer.exercise_id
        if not self.is_active or change() is False:
            return
        if trainer.exercise is None:
            self.dismiss()
            return
        self.notices.clear()
        self._take_stock()
        self.walkthrough.show(self._view.slides, self._view.badge.text if self._view.badge else "")
        self.redraw()
        if trainer.exercise_id != before:
            self.board.centre_on(self._view.focus)
        elif self._view.advance_after is not None:
            self.set_timer(
                self._view.advance_after,
                lambda: self._do(lambda: trainer.exercise_id == before and trainer.advance()),
            )

    def _take_stock(self) -> None:
        trainer = self._trainer
        if trainer.series and trainer.exercise:
            self._view = exercise_view(trainer.series, trainer.exercise, "keys")
        self.notices += trainer.store.take_warnings()

    def redraw(self) -> None:
        view, palette = self._view, self.skin.palette
        self.show_board(view.board, highlights(view.marks))
        self.key_bar.keys = self._keys()
        self._show_status()
        verdict = Text(view.text, "bold" if view.series.introduction else "")
        if view.slides:  # their heading carries the badge
            verdict = Text(view.text, palette.bad)
        elif badge := view.badge:
            color = {"good": palette.good, "bad": palette.bad}.get(badge.tone, palette.accent)
            verdict = headed(f" {badge.text} ", f"reverse {color}", view.text)
        self.say(["" if view.slides else view.series.introduction, verdict])

    def _show_status(self) -> None:
        view, skin, palette = self._view, self.skin, self.skin.palette
        results = [
            (skin.glyphs.safe, palette.good) if is_right else ("x", f"bold {palette.bad}")
            for is_right in view.series.results
        ]
        shown = [*view.series.figures, Figure(_("Mines"), f"{view.mines_left}")]
        figures = figure_list(shown, skin, is_narrow=False)
        if (seconds := view.series.seconds_left) is not None:
            figures.append(f"  {clock_face(math.ceil(seconds))}", f"bold {palette.accent}")
        self.status_bar.parts = Text.assemble((view.series.title, "bold"), "  ", *results), figures

    def _keys(self) -> Keys:
        view, back = self._view, {"esc": _("back")}
        if view.is_over and view.advance_after is None:
            lesson = {"e": _("see the lesson")} if view.lesson else {}
            go_on = {"enter": (view.series.advance_label or _("Next")).lower()}
            return self.walkthrough.keys() | go_on | lesson | back
        answers = {"←↓↑→": _("move"), "space": _("open"), "f": _("flag")}
        guess = {"g": _("nothing is safe")} if view.may_say_nothing_is_safe else {}
        return answers | guess | {"i": _("show me")} | back


def find_the_safe_move(store: Store, position: Position) -> ExerciseScreen:
    trainer = Trainer(store)
    trainer.start(position)
    return ExerciseScreen(trainer)
