"""What can be chosen for a new game."""

from dataclasses import dataclass

from sapper.game.modes import Mode
from sapper.generator.grading import Grade
from sapper.rules.dealing import FirstClick
from sapper.rules.level import STANDARD_LEVELS


@dataclass(frozen=True)
class Option:
    """`brief` fits on a button, and `about` is a sentence."""

    name: str
    brief: str
    about: str


_LEVELS = [
    Option(
        name,
        f"{it.cols}\N{MULTIPLICATION SIGN}{it.rows} · {it.mine_count}",
        f"{it.cols}x{it.rows} with {it.mine_count} mines: {it.density:.0%} of cells.",
    )
    for name, it in STANDARD_LEVELS.items()
]
_MODES = [
    Option(Mode.CLASSIC, "Luck plays its part", "A random board. Now and then it takes a guess."),
    Option(
        Mode.NO_GUESS,
        "Won by proof alone",
        "Every board can be won by proof alone, from your first reveal.",
    ),
    Option(
        Mode.FAIR,
        "A forced guess is safe",
        "When no cell can be proved safe, your guess never loses.",
    ),
]
_GRADES = [
    Option("any", "As it comes", "A no-guess board of any grade."),
    Option(Grade.EASY, "Single clues", "A no-guess board on which one clue at a time is enough."),
    Option(
        Grade.MEDIUM, "Pairs of clues", "A no-guess board that somewhere needs two clues together."
    ),
    Option(
        Grade.HARD,
        "Three or more",
        "A no-guess board that somewhere needs three clues, or the mine count.",
    ),
]
_FIRST_CLICKS = [
    Option(FirstClick.SAFE, "Never a mine", "The first reveal is never a mine."),
    Option(
        FirstClick.OPENING, "Always a zero", "The first reveal is always a zero, and opens an area."
    ),
    Option(FirstClick.ANY, "No promise", "The first reveal may be anything, even a mine."),
]
MENU = {"level": _LEVELS, "mode": _MODES, "grade": _GRADES, "first_click": _FIRST_CLICKS}
