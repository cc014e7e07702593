"""The modes of other programs, in which a replay may have been played."""

from enum import StrEnum

from sapper.game.modes import Mode
from sapper.rules.dealing import FirstClick


class Variant(StrEnum):
    """The values are stored in replays, and the order is that of EVF's modes 1 to 10.

    `docs/review-reference.md` gives the rules of each.
    """

    KNOWN_BOARD = "known-board"
    CHEAT = "cheat"
    DENSITY = "density"
    WINDOWS_7 = "windows-7"
    NO_GUESS = "no-guess"
    STRICT_NO_GUESS = "strict-no-guess"
    STRICT_FAIR = "strict-fair"
    FAIR = "fair"
    GUESSABLE_NO_GUESS = "guessable-no-guess"
    GUESSABLE = "guessable"

    @property
    def mode(self) -> Mode:
        """The nearest of our own modes."""
        if self in (Variant.NO_GUESS, Variant.STRICT_NO_GUESS, Variant.GUESSABLE_NO_GUESS):
            return Mode.NO_GUESS
        if self in (Variant.FAIR, Variant.STRICT_FAIR, Variant.GUESSABLE):
            return Mode.FAIR
        return Mode.CLASSIC

    @property
    def first_click(self) -> FirstClick:
        if self is Variant.KNOWN_BOARD:
            return FirstClick.ANY
        return FirstClick.OPENING if self is Variant.WINDOWS_7 else FirstClick.SAFE

    @property
    def saves_every_guess(self) -> bool:
        """Whether a move is made safe if it could be, even while some cell is proved safe."""
        return self in (Variant.GUESSABLE, Variant.GUESSABLE_NO_GUESS)

    @property
    def is_strict(self) -> bool:
        """Whether a guess always loses while some cell is proved safe."""
        return self in (Variant.STRICT_NO_GUESS, Variant.STRICT_FAIR)
