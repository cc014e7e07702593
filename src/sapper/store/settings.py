"""What a player chooses before a game, and what comes after it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from sapper.errors import InvalidArgument, LimitExceeded
from sapper.game.game import Game
from sapper.game.modes import Mode, check_mode
from sapper.generator.grading import Grade
from sapper.rules.checks import check_seed
from sapper.rules.dealing import FirstClick, as_first_click, room_beside_opening
from sapper.rules.kernel.rng import child_seed
from sapper.rules.layout import Layout
from sapper.rules.level import STANDARD_LEVELS, Level, as_level
from sapper.rules.printable import printable
from sapper.rules.words import amount

MAX_SCREEN_SIDE = 100


@dataclass(frozen=True)
class Settings:
    """The choices for one game. A `board` is played as it is, and decides the level.

    `bbbv` is the 3BV that a board dealt for practice may have. It is not saved with a game.
    Names will do for the level and the enums. A choice that makes no sense raises InvalidArgument.
    """

    level: Level = STANDARD_LEVELS["beginner"]
    mode: Mode = Mode.CLASSIC
    grade: Grade | None = None
    first_click: FirstClick = FirstClick.SAFE
    seed: int | None = None
    board: Layout | None = None
    bbbv: range | None = None

    def __post_init__(self) -> None:
        level = as_level(self.level) if self.board is None else self.board.level
        mode, _, grade = check_mode(self.mode, self.first_click, self.grade, level)
        vars(self).update(
            level=level,
            mode=mode,
            grade=grade,
            first_click=as_first_click(self.first_click),
            seed=None if self.seed is None else check_seed(self.seed),
        )

    @property
    def next_level(self) -> Level | None:
        """The level that a win leads to; None after the last, and for a custom one."""
        ladder = list(STANDARD_LEVELS.values())
        return ladder[ladder.index(self.level) + 1] if self.level in ladder[:-1] else None

    @property
    def rule_in_force(self) -> FirstClick:
        """A mode may promise more than the rule chosen, and a given board promises nothing."""
        if self.board:
            return FirstClick.ANY
        return check_mode(self.mode, self.first_click, self.grade, self.level)[1]

    @property
    def title(self) -> str:
        return title_of(self.level.name, self.mode, self.grade)

    def check_can_be_dealt(self) -> None:
        """Refuse a level that has no room for an opening anywhere."""
        level = self.level
        room = room_beside_opening(level, (0, 0))
        if self.rule_in_force is FirstClick.OPENING and level.mine_count > room:
            raise InvalidArgument(
                f"a {level.cols}x{level.rows} board that begins with an opening has room for "
                f"{amount(room, 'mine')}, not {level.mine_count}"
            )

    def following(self, level: Level | None = None) -> Self:
        """The same choices on a new board. A seed leads to the same run of boards each time."""
        seed = None if self.seed is None else child_seed(self.seed, 0)
        bbbv = self.bbbv if level in (None, self.level) else None
        return replace(self, level=level or self.level, seed=seed, board=None, bbbv=bbbv)

    def new_game(self, clock: Callable[[], float], seed: int | None = None) -> Game:
        """`seed` is the one that a saved game drew for itself."""
        seed = self.seed if seed is None else seed
        return Game(
            self.board or self.level, seed, self.rule_in_force, self.mode, self.grade, clock
        )


def title_of(level: str, mode: str, grade: str | None = None) -> str:
    """Such as `Expert` or `Beginner, no-guess, hard`."""
    parts = (level.capitalize(), mode if mode != Mode.CLASSIC else "", grade)
    return printable(", ".join(filter(None, parts)))


def fits_screen(level: Level) -> bool:
    return max(level.rows, level.cols) <= MAX_SCREEN_SIDE


def check_fits_screen(level: Level) -> None:
    if not fits_screen(level):
        raise LimitExceeded(
            f"a board of {level.cols}x{level.rows} is too large: the terminal and browser games "
            f"take at most {MAX_SCREEN_SIDE}x{MAX_SCREEN_SIDE} (`sapper play --plain` takes more)"
        )


def level_rank(level: Level) -> tuple[int, ...]:
    """Sorts the standard levels first, and then the others by size."""
    ladder = list(STANDARD_LEVELS.values())
    place = ladder.index(level) if level in ladder else len(ladder)
    return place, level.rows * level.cols, level.mine_count, level.cols
