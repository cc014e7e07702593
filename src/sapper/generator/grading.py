"""How hard a board is to prove."""

from enum import StrEnum

from sapper.rules.checks import check_choice


class Grade(StrEnum):
    """The hardest reasoning that a board forces: one clue, two together, or more."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def as_grade(grade: Grade | str | None) -> Grade | None:
    return None if grade is None else check_choice(Grade, grade, "grade")
