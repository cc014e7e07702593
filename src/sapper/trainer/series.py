"""The things that a player can train on. Each hands out exercises, and logs how they went."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from sapper.errors import SapperError
from sapper.rules.kernel.rng import Rng, child_seed
from sapper.rules.position import Position
from sapper.store.trainer_log import AttemptKind, Mistake
from sapper.trainer.drills import drill
from sapper.trainer.exercise import Exercise, Phase
from sapper.trainer.lessons import Lesson, LessonBoard
from sapper.trainer.mistakes import with_proved_flags
from sapper.trainer.progress import difficulty
from sapper.trainer.selection import choose_theme, weights
from sapper.trainer.student import Student
from sapper.trainer.symmetry import symmetry_count, turned
from sapper.trainer.themes import Theme

RUN_SECONDS = 180
RUN_PENALTY = 10

_DECOYS = (Theme.ONE_TWO, Theme.REDUCTION, Theme.PAIR)
_RUN_THEMES = [theme for theme in Theme if theme is not Theme.GUESS]


class Series(ABC):
    """`results` says of each exercise so far whether it was right at the first try."""

    def __init__(self, student: Student) -> None:
        self.student = student
        self.results: list[bool] = []

    @abstractmethod
    def following(self, last: Exercise | None) -> Exercise | None:
        """The next exercise, or None at the end."""

    def note(self, exercise: Exercise, seconds: float) -> None:
        """Called once for an exercise, as soon as it is known whether it was right."""
        self.results.append(bool(exercise.is_right))


class Drills(Series):
    """Rated drills without end: of one theme, or of whatever the player needs most."""

    def __init__(self, student: Student, theme: Theme | None, seed: int) -> None:
        super().__init__(student)
        self.theme = theme
        self.difficulty = 0
        self.rating_change = 0
        self._seed, self._rng = seed, Rng(seed)

    def following(self, last: Exercise | None) -> Exercise:
        seed = child_seed(self._seed, len(self.results)) if last else self._seed
        exercise = Exercise(drill(self._theme_after(last), seed).position)
        self.difficulty = difficulty(exercise.theme, exercise.steps)
        self.rating_change = 0
        return exercise

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        before = self.student.progress.rating
        self.student.log(
            AttemptKind.DRILL, exercise.theme, self.results[-1], seconds, self.difficulty
        )
        self.rating_change = self.student.progress.rating - before

    def _theme_after(self, last: Exercise | None) -> Theme:
        if self.theme is None:
            chances = weights(self.student.progress, self._missed_in_games)
            return choose_theme(chances, last.theme if last else None, self._rng)
        # If nothing were ever safe, there would be nothing to see before guessing.
        if self.theme is Theme.GUESS and last and self._rng.below(4) == 0:
            return _DECOYS[self._rng.below(len(_DECOYS))]
        return self.theme

    @cached_property
    def _missed_in_games(self) -> dict[str, int]:
        return self.student.missed_in_games()


class TimedRun(Series):
    """As many drills as can be solved in three minutes. They get harder, and a miss costs time."""

    def __init__(self, student: Student, seed: int, clock: Callable[[], float]) -> None:
        super().__init__(student)
        self.record_before = student.progress.best_run
        self._rng, self._clock = Rng(seed), clock
        self._ends_at = math.inf

    @property
    def score(self) -> int:
        return sum(self.results)

    @property
    def seconds_left(self) -> float:
        return min(max(self._ends_at - self._clock(), 0), RUN_SECONDS)

    def following(self, last: Exercise | None) -> Exercise | None:
        if not self.seconds_left:
            if self.results:
                self.student.log(AttemptKind.RUN, "", self.score, RUN_SECONDS)
            return None
        hardest = min(self.score // 3, len(_RUN_THEMES) - 1)
        theme = _RUN_THEMES[max(hardest - self._rng.below(4), 0)]
        began = self._clock()
        exercise = Exercise(drill(theme, self._rng.bits()).position, tries=1)
        # A slow machine must not cost the player time.
        self._ends_at = (self._ends_at if last else began + RUN_SECONDS) + self._clock() - began
        return exercise

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        self.student.log(AttemptKind.DRILL, exercise.theme, self.results[-1], seconds)
        self._ends_at -= 0 if exercise.is_right else RUN_PENALTY


class Mistakes(Series):
    """The player's own mistakes that are due, never the way round that they last saw them."""

    mistake: Mistake
    due_count = 0

    def following(self, last: Exercise | None) -> Exercise | None:
        if last is None:
            self.student.mistakes()  # takes in the games just played
        due = self.student.due_mistakes(search_hard=True)
        self.due_count = len(due)
        for mistake in due:
            self.mistake = mistake
            repeats = self.student.progress.repeats[mistake.id]
            turns = sum(mistake.id.encode()) + len(repeats)
            with suppress(SapperError):  # a damaged row hides only itself
                position = Position.parse(mistake.position)
                return Exercise(turned(position, 1 + turns % (symmetry_count(position) - 1)))
        return None

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        self.student.log(AttemptKind.MISTAKE, self.mistake.id, self.results[-1], seconds)


class LessonBoards(Series):
    """A lesson's boards in order. One that had to be explained is played again."""

    def __init__(self, student: Student, lesson: Lesson) -> None:
        super().__init__(student)
        self.lesson = lesson
        self.index = 0

    @property
    def board(self) -> LessonBoard:
        return self.lesson.boards[self.index]

    def following(self, last: Exercise | None) -> Exercise | None:
        if last and last.phase is Phase.SOLVED:
            if self.index + 1 == len(self.lesson.boards):
                self.student.log(AttemptKind.LESSON, self.lesson.id, 1, 0)
                return None
            self.index += 1
        return Exercise(self.board.position, self.board.layout, by_chords=self.lesson.by_chords)


class OnePosition(Series):
    """A moment from a game, as it stood, for the player to solve before the review tells."""

    def __init__(self, student: Student, position: Position) -> None:
        super().__init__(student)
        self._position = position

    def following(self, last: Exercise | None) -> Exercise | None:
        return None if last else Exercise(with_proved_flags(self._position))
