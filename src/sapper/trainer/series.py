"""The things that a player can train on. Each hands out exercises, and logs how they went."""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from sapper.coach.summary import CLICKS
from sapper.errors import InvalidArgument, SapperError
from sapper.i18n import _
from sapper.rules.kernel.rng import Rng, child_seed
from sapper.rules.position import Position
from sapper.solver.themes import Theme
from sapper.store.costs import Costs
from sapper.store.trainer_log import Attempt, AttemptKind, Mistake
from sapper.trainer.advice import STRETCH_THEMES
from sapper.trainer.clicks import FewestClicks, clicks_drill
from sapper.trainer.drills import drill
from sapper.trainer.exercise import Exercise, Phase
from sapper.trainer.lessons import Lesson, LessonBoard
from sapper.trainer.mistakes import with_proved_flags
from sapper.trainer.progress import difficulty
from sapper.trainer.selection import choose_theme, weights
from sapper.trainer.stretches import Stretch, stretch_theme
from sapper.trainer.student import Student
from sapper.trainer.symmetry import symmetry_count, turned

RUN_SECONDS = 180
RUN_PENALTY = 10

_FIRST_PACE = 1.5  # seconds for one 3BV, until games show the player's own
_QUICKEST_PACE, _SLOWEST_PACE = 0.1, 6.0
_DECOYS = (Theme.ONE_TWO, Theme.REDUCTION, Theme.PAIR)
_RUN_THEMES = [theme for theme in Theme if theme is not Theme.GUESS]


@dataclass
class Place:
    """All that a series must remember to go on in another process.

    `subject` and `variant` name the exercise in hand: a theme and a seed, a mistake and a symmetry,
    or a lesson's board. `results` says of each exercise whether it was right at the first try.
    """

    seed: int
    exercise_id: str = ""
    subject: str = ""
    variant: int = 0
    results: list[bool] = field(default_factory=list)
    rating_change: int = 0
    ends_at: float = 0.0
    pace: float | None = None


@dataclass
class Series(ABC):
    """A series keeps whatever changes in its `place`, so that a reload does not lose it."""

    student: Student
    place: Place
    logged_as: ClassVar[AttemptKind | None] = None  # each exercise, as an attempt with no rating

    @abstractmethod
    def move_on(self, last: Exercise | None) -> bool:
        """Make `place` name the next exercise. False at the end."""

    @abstractmethod
    def exercise(self) -> Exercise:
        """The exercise that `place` names, unanswered."""

    def following(self, last: Exercise | None) -> Exercise | None:
        self.place.exercise_id = os.urandom(12).hex()
        return self.exercise() if self.move_on(last) else None

    def note(self, exercise: Exercise, seconds: float) -> None:
        """Called once for an exercise, as soon as it is known whether it was right."""
        self.place.results.append(is_right := bool(exercise.is_right))
        if self.logged_as:
            self._log(self.logged_as, self.place.subject, int(is_right), seconds)

    def _log(
        self, kind: AttemptKind, subject: str, score: int, seconds: float, rated: int | None = None
    ) -> None:
        now = self.student.now()
        self.student.log(Attempt(self.place.exercise_id, now, kind, subject, score, seconds, rated))

    def _next_seed(self) -> int:
        done = len(self.place.results)
        return child_seed(self.place.seed, done) if done else self.place.seed

    def _most_needed(self, themes: Sequence[Theme]) -> Theme:
        chances = weights(self.student.progress, self._costs)
        chances = {theme: chances[theme] for theme in themes}
        return choose_theme(chances, self.place.subject, Rng(self.place.variant))

    @cached_property
    def _costs(self) -> Costs:
        return self.student.costs()


@dataclass
class Drills(Series):
    """Rated drills without end: of one theme, or of whatever the player needs most."""

    theme: Theme | None

    @property
    def themes(self) -> list[Theme]:
        return [self.theme] if self.theme else self.student.themes_to_drill()

    def move_on(self, last: Exercise | None) -> bool:
        place = self.place
        place.variant, place.rating_change = self._next_seed(), 0
        place.subject = self._theme_after(last, Rng(place.variant))
        return True

    def exercise(self) -> Exercise:
        return Exercise(drill(self.place.subject, self.place.variant).position)

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        before, rated = self.student.progress.rating, difficulty(exercise.theme, exercise.steps)
        self._log(AttemptKind.DRILL, exercise.theme, int(self.place.results[-1]), seconds, rated)
        self.place.rating_change = self.student.progress.rating - before

    def _theme_after(self, last: Exercise | None, rng: Rng) -> Theme:
        if self.theme is None:
            return self._most_needed(self.themes)
        # If nothing were ever safe, there would be nothing to see before guessing.
        if self.theme is Theme.GUESS and last and rng.below(4) == 0:
            return _DECOYS[rng.below(len(_DECOYS))]
        return self.theme


@dataclass
class Stretches(Series):
    """Stretches without end: rich in one theme, or in whatever the player needs most."""

    theme: Theme | None
    logged_as = AttemptKind.CHALLENGE

    def following(self, last: Exercise | None) -> Stretch:
        stretch = super().following(last)
        assert isinstance(stretch, Stretch)
        self.place.ends_at = self.student.now() + stretch.par
        return stretch

    def move_on(self, last: Exercise | None) -> bool:
        place, themes = self.place, self.student.themes_to_drill()
        place.variant, place.pace = self._next_seed(), self._costs.pace
        place.subject = self.theme or self._most_needed([t for t in themes if t in STRETCH_THEMES])
        return True

    def exercise(self) -> Exercise:
        pace = min(max(self.place.pace or _FIRST_PACE, _QUICKEST_PACE), _SLOWEST_PACE)
        return Stretch(stretch_theme(self.place.subject), self.place.variant, pace)


class ClickDrills(Series):
    """Positions without end, each to be cleared in the fewest clicks."""

    def move_on(self, last: Exercise | None) -> bool:
        self.place.variant = self._next_seed()
        return True

    def exercise(self) -> Exercise:
        return clicks_drill(self.place.variant)

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        self._log(AttemptKind.CHALLENGE, CLICKS, int(self.place.results[-1]), seconds)


class TimedRun(Series):
    """As many drills as can be solved in three minutes. They get harder, and a miss costs time."""

    logged_as = AttemptKind.DRILL

    def __init__(self, student: Student, place: Place) -> None:
        super().__init__(student, place)
        self.record_before = student.progress.best_run

    @property
    def score(self) -> int:
        return sum(self.place.results)

    @property
    def seconds_left(self) -> float:
        return min(max(self.place.ends_at - self.student.now(), 0), RUN_SECONDS)

    def following(self, last: Exercise | None) -> Exercise | None:
        began = self.student.now()
        if last is None:
            self.place.ends_at = began + RUN_SECONDS
        exercise = super().following(last)
        if exercise:  # a slow machine must not cost the player time
            self.place.ends_at += self.student.now() - began
        return exercise

    def move_on(self, last: Exercise | None) -> bool:
        place = self.place
        if not self.seconds_left:
            if place.results:
                self._log(AttemptKind.RUN, "", self.score, RUN_SECONDS)
            return False
        place.variant, hardest = self._next_seed(), min(self.score // 3, len(_RUN_THEMES) - 1)
        place.subject = _RUN_THEMES[max(hardest - Rng(place.variant).below(4), 0)]
        return True

    def exercise(self) -> Exercise:
        return Exercise(drill(self.place.subject, self.place.variant).position, tries=1)

    def note(self, exercise: Exercise, seconds: float) -> None:
        super().note(exercise, seconds)
        self.place.ends_at -= 0 if exercise.is_right else RUN_PENALTY


class Mistakes(Series):
    """The player's own mistakes that are due, never the way round that they last saw them."""

    mistake: Mistake
    due_count = 0
    logged_as = AttemptKind.MISTAKE

    def move_on(self, last: Exercise | None) -> bool:
        if last is None:
            self.student.mistakes()  # takes in the games just played
        for mistake in self.student.due_mistakes(search_hard=True):
            self.place.subject = mistake.id
            self.place.variant = len(self.student.progress.repeats[mistake.id])
            try:
                self.exercise()
            except SapperError:  # a damaged row hides only itself
                continue
            return True
        return False

    def exercise(self) -> Exercise:
        mistakes = {it.id: it for it in self.student.trainer_log.mistakes()}
        if self.place.subject not in mistakes:
            raise InvalidArgument(_("that mistake's game has been deleted"))
        self.mistake = mistakes[self.place.subject]
        self.due_count = len(self.student.due_mistakes())
        position = Position.parse(self.mistake.position)
        turns = sum(self.mistake.id.encode()) + self.place.variant
        return Exercise(turned(position, 1 + turns % (symmetry_count(position) - 1)))


@dataclass
class LessonBoards(Series):
    """A lesson's boards in order. A board that had to be explained is played again."""

    lesson: Lesson

    @property
    def index(self) -> int:
        return self.place.variant % len(self.lesson.boards)

    @property
    def board(self) -> LessonBoard:
        return self.lesson.boards[self.index]

    def move_on(self, last: Exercise | None) -> bool:
        if last and last.phase is Phase.SOLVED:
            if self.index + 1 == len(self.lesson.boards):
                self._log(AttemptKind.LESSON, self.lesson.id, 1, 0)
                return False
            self.place.variant += 1
        return True

    def exercise(self) -> Exercise:
        if self.lesson.counts_clicks:
            return FewestClicks(self.board.position, self.board.layout)
        return Exercise(self.board.position, self.board.layout, by_chords=self.lesson.by_chords)


@dataclass
class OnePosition(Series):
    """A moment from a game, as it stood, for the player to solve before the review tells."""

    position: Position

    def move_on(self, last: Exercise | None) -> bool:
        return last is None

    def exercise(self) -> Exercise:
        return Exercise(with_proved_flags(self.position))
