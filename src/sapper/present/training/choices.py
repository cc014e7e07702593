"""What there is to train on: the trainer's menu, and what is offered when a series ends."""

from dataclasses import dataclass

from sapper.present.elements import Figure
from sapper.present.formatting import share
from sapper.present.training.names import THEME_TITLES, series_title
from sapper.rules.words import amount
from sapper.trainer.controller import DRILLS, LESSON, MISTAKES, RUN, Trainer
from sapper.trainer.lessons import LESSONS, Lesson, lesson_after
from sapper.trainer.progress import Progress
from sapper.trainer.series import RUN_PENALTY, LessonBoards, Mistakes, Series, TimedRun
from sapper.trainer.student import Student
from sapper.trainer.themes import Theme


@dataclass(frozen=True)
class Choice:
    """`start` is what to pass to `Trainer.start`."""

    start: str
    title: str
    note: str = ""
    is_done: bool = False


@dataclass(frozen=True)
class MenuView:
    """The first of `main` is the one to suggest."""

    main: list[Choice]
    lessons: list[Choice]
    themes: list[Choice]


@dataclass(frozen=True)
class EndView:
    title: str
    headline: str
    text: str
    figures: list[Figure]
    choices: list[Choice]


def menu_view(trainer: Trainer) -> MenuView:
    student, lesson = trainer.student, trainer.next_lesson
    progress = student.progress
    is_rated = len(progress.ratings) > 1
    rating = f"Rating {progress.rating}." if is_rated else "Rated."
    record = "" if progress.best_run is None else f" Your record is {progress.best_run}."
    main = [
        Choice(DRILLS, "Drills", f"Endless, from what you miss. {rating}"),
        Choice(MISTAKES, "Your mistakes", _mistakes_note(student)),
        Choice(RUN, "Three-minute run", f"A miss costs {RUN_PENALTY} seconds.{record}"),
    ]
    if lesson:
        title = "Next lesson" if progress.lessons_done else "First lesson"
        next_up = Choice(f"{LESSON}/{lesson.id}", f"{title}: {lesson.title}", "A minute to play.")
        is_learning = not is_rated and (
            progress.lessons_done or student.trainer_log.is_new_player()
        )
        main.insert(0 if is_learning else 1, next_up)
    lessons = [lesson_choice(it, it.id in progress.lessons_done) for it in LESSONS]
    return MenuView(main, lessons, [_theme_choice(theme, progress) for theme in Theme])


def lesson_choice(lesson: Lesson, is_done: bool = False) -> Choice:
    title = f"{LESSONS.index(lesson) + 1}. {lesson.title}"
    return Choice(f"{LESSON}/{lesson.id}", title, is_done=is_done)


def end_view(series: Series) -> EndView:
    title, drills = series_title(series), Choice(DRILLS, "Drills")
    match series:
        case TimedRun():
            best, score = series.record_before, series.score
            is_record = score > (best or 0)
            figures = [
                Figure("Solved", f"{score}"),
                Figure("Missed", f"{len(series.results) - score}"),
                Figure("Record", f"{max(score, best or 0)}"),
            ]
            text = f"The old record was {best}." if is_record and best else ""
            headline = "A new record!" if is_record else "Time is up"
            return EndView(title, headline, text, figures, [Choice(RUN, "Run again"), drills])
        case LessonBoards():
            theme, after = series.lesson.theme, lesson_after(series.lesson)
            choices = [Choice(theme, "Drill it")]
            first = Choice(f"{LESSON}/{after.id}", f"Next: {after.title}") if after else drills
            headline = "Lesson done" if after else "That was the last lesson"
            return EndView(title, headline, series.lesson.text, [], [first, *choices])
        case Mistakes():
            done = f"{sum(series.results)} of {len(series.results)}"
            figures = [Figure("Right at once", done)] if series.results else []
            headline = "All caught up" if series.results else "Nothing is due"
            return EndView(title, headline, _mistakes_note(series.student), figures, [drills])
    return EndView(title, "Done", "", [], [])


def _theme_choice(theme: Theme, progress: Progress) -> Choice:
    if not (performance := progress.performance(theme)):
        return Choice(theme, THEME_TITLES[theme], "Not tried")
    speed = "" if performance.seconds is None else f", {performance.seconds:.1f} s"
    return Choice(
        theme, THEME_TITLES[theme], f"{share(round(performance.accuracy, 2))} right{speed}"
    )


def _mistakes_note(student: Student) -> str:
    mistakes = student.mistakes()
    if due := student.due_mistakes():
        count = f"{len(due):,} or more" if student.has_unsearched_games else f"{len(due):,}"
        return f"{count} to put right."
    if student.has_unsearched_games:
        return "Start, and your older games are searched."
    if not mistakes:
        return "Play a game first: your slips come back here."
    return f"The next comes back in {_span(min(map(student.due_at, mistakes)) - student.now())}."


def _span(seconds: float) -> str:
    units = (("day", 86_400), ("hour", 3600))
    unit, length = next((it for it in units if seconds >= it[1]), ("minute", 60))
    return amount(max(round(seconds / length), 1), unit)
