"""Everything between a front end and a series of exercises."""

import os
import time
from collections.abc import Callable

from sapper.errors import InvalidArgument
from sapper.rules.checks import check_seed
from sapper.rules.grid import Cell
from sapper.rules.position import Position
from sapper.store.settings import check_fits_screen
from sapper.store.store import Store
from sapper.store.trainer_log import TrainerLog
from sapper.trainer.exercise import Exercise
from sapper.trainer.lessons import LESSONS, Lesson, lesson_named
from sapper.trainer.series import Drills, LessonBoards, Mistakes, OnePosition, Series, TimedRun
from sapper.trainer.student import Student
from sapper.trainer.themes import as_theme

# What `Trainer.start` takes, besides a theme and `lesson/ID`.
DRILLS, MISTAKES, RUN, LESSON = "drills", "mistakes", "run", "lesson"


class Trainer:
    """One player's training. It never touches a game. Use it from one thread at a time.

    Read `series` and `exercise`, which is None once the series has ended, but act through the
    trainer. An attempt is stored as soon as it is known to be right or wrong.
    """

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.monotonic,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.student = Student(TrainerLog(store), now)
        self.series: Series | None = None
        self.exercise: Exercise | None = None
        self.exercise_id = ""
        self._clock = clock
        self._shown_at = 0.0
        self._is_noted = False

    def start(self, name: str, seed: int | None = None) -> None:
        """`drills`, a theme, `mistakes`, `run`, `lesson/ID`, or `lesson` for the first not done."""
        seed = check_seed(seed)
        self.student.catch_up()
        kind, _, lesson = name.partition("/")
        series: Series
        if kind == LESSON:
            chosen = lesson_named(lesson) if lesson else self.next_lesson or LESSONS[0]
            series = LessonBoards(self.student, chosen)
        elif name == MISTAKES:
            series = Mistakes(self.student)
        elif name == RUN:
            series = TimedRun(self.student, seed, self._clock)
        else:
            series = Drills(self.student, None if name == DRILLS else as_theme(name), seed)
        self._show(series, None)

    def start_on(self, position: Position) -> None:
        """Ask for the safe move in a position from a game."""
        check_fits_screen(position.level)
        if len(position.hidden) == position.mine_count:
            raise InvalidArgument("there is no move to find: every safe cell is open")
        self._show(OnePosition(self.student, position), None)

    def stop(self) -> None:
        """Leave the series. An exercise that has had no answer counts for nothing."""
        self.check_clock()
        self.series = self.exercise = None
        self.student.catch_up()

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that has not been done."""
        return next((it for it in LESSONS if it.id not in self.student.progress.lessons_done), None)

    # Answering. Each returns whether it changed anything.

    def open(self, cell: Cell) -> bool:
        return self._answer(lambda exercise: exercise.open(cell))

    def flag(self, cell: Cell) -> bool:
        return self._answer(lambda exercise: exercise.flag(cell))

    def say_nothing_is_safe(self) -> bool:
        return self._answer(Exercise.say_nothing_is_safe)

    def give_up(self) -> bool:
        return self._answer(Exercise.give_up)

    def advance(self) -> bool:
        """On to the next exercise, once this one is over."""
        if not (self.series and self.exercise and self.exercise.is_over):
            return False
        self._show(self.series, self.exercise)
        return True

    def check_clock(self) -> bool:
        """End a run whose time is up. A front end calls this when its own countdown ends."""
        if not (
            isinstance(self.series, TimedRun) and self.exercise and not self.series.seconds_left
        ):
            return False
        self._show(self.series, self.exercise)
        return True

    def _answer(self, act: Callable[[Exercise], bool]) -> bool:
        if self.check_clock():
            return True
        seconds = self._clock() - self._shown_at
        if not (self.series and self.exercise and act(self.exercise)):
            return False
        if self.exercise.is_right is not None and not self._is_noted:
            self._is_noted = True
            self.series.note(self.exercise, seconds)
        return True

    def _show(self, series: Series, last: Exercise | None) -> None:
        self.exercise, self.exercise_id = series.following(last), os.urandom(6).hex()
        self.series, self._shown_at, self._is_noted = series, self._clock(), False
