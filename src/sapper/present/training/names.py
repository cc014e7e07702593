"""What themes and series are called."""

from sapper.present.training.offers import FIND_THE_SAFE_MOVE
from sapper.trainer.lessons import LESSONS
from sapper.trainer.series import Drills, LessonBoards, Mistakes, Series, TimedRun
from sapper.trainer.themes import Theme

THEME_TITLES = {theme: theme.value for theme in Theme} | {
    Theme.SINGLE: "Single clues",
    Theme.REDUCTION: "Reduction",
    Theme.PAIR: "Other pairs",
    Theme.GROUP: "Three or more",
    Theme.COUNT: "Mine count",
    Theme.GUESS: "Guessing",
}
WHAT_IT_TOOK = {theme: f"a {theme}" for theme in Theme} | {
    Theme.SINGLE: "one clue at a time",
    Theme.REDUCTION: "a pattern, less its known mines",
    Theme.PAIR: "two clues together",
    Theme.GROUP: "three or more clues together",
    Theme.COUNT: "the mine count",
    Theme.GUESS: "a guess",
}


def series_title(series: Series) -> str:
    match series:
        case Drills():
            return f"Drills: {THEME_TITLES[series.theme].lower()}" if series.theme else "Drills"
        case LessonBoards():
            return f"{LESSONS.index(series.lesson) + 1}. {series.lesson.title}"
        case Mistakes():
            return "Your mistakes"
        case TimedRun():
            return "Three-minute run"
    return FIND_THE_SAFE_MOVE
