"""What a player chooses before a game, and what comes after it."""

# ruff: noqa: RUF009 (`option` makes a dataclass field)
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from sapper.errors import InvalidArgument, LimitExceeded
from sapper.game.game import Game
from sapper.game.modes import Mode, check_mode, mode_label
from sapper.generator.grading import Grade
from sapper.i18n import N_, _, ngettext
from sapper.rules.checks import check_seed, quoted
from sapper.rules.dealing import FirstClick, as_first_click, room_beside_opening
from sapper.rules.kernel.rng import child_seed
from sapper.rules.layout import Layout
from sapper.rules.level import STANDARD_LEVELS, Level, as_level
from sapper.rules.printable import printable
from sapper.store.options import Choice, option, options_of

MAX_SCREEN_SIDE = 100
BEST = "best"


def parse_bbbv(text: str) -> range:
    """Read `MIN-MAX`, or one number."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:-|\u2013|\.\.)\s*(\d{1,9})\s*)?", text)
    if match is None or not 1 <= int(match[1]) <= int(match[2] or match[1]):
        raise InvalidArgument(
            _(
                "a range of 3BV is MIN-MAX, from 1 and rising, such as 100-140, not {text}",
                text=quoted(text),
            )
        )
    return range(int(match[1]), int(match[2] or match[1]) + 1)


def parse_percent(text: str) -> int:
    if not (match := re.fullmatch(r"\s*([1-9]\d{0,3})\s*%?\s*", text)):
        raise InvalidArgument(
            _("an efficiency is a whole percentage, such as 200, not {text}", text=quoted(text))
        )
    return int(match[1])


def parse_pace(text: str) -> str:
    """`best`, or the seconds in a time such as `45`, `45.5 s` or `1:30`."""
    if (word := text.strip().lower().replace(",", ".")) == BEST:
        return BEST
    match = re.fullmatch(r"(?:(\d{1,2}):)?(\d{1,4}(?:\.\d\d?)?) ?s?", word)
    if not (match and (seconds := 60 * int(match[1] or 0) + float(match[2]))):
        raise InvalidArgument(
            _("a pace is best, or a time such as 45 or 1:30, not {text}", text=quoted(text))
        )
    return f"{seconds:.7g}"


@dataclass(frozen=True)
class Settings:
    """The choices for one game. A `board` is played as it is, and decides the level.

    A field made by `option` is in both menus, is a flag of `sapper play`, and is saved with the
    game. Names will do for the level and the enums. Senseless choices raise InvalidArgument.
    """

    level: Level = option(
        STANDARD_LEVELS["beginner"],
        N_("Level"),
        Choice(STANDARD_LEVELS["beginner"], N_("Beginner")),
        Choice(STANDARD_LEVELS["intermediate"], N_("Intermediate")),
        Choice(STANDARD_LEVELS["advanced"], N_("Advanced")),
        Choice(STANDARD_LEVELS["expert"], N_("Expert")),
        Choice(Level(8, 8, 10), N_("Mini")),
        parse=Level.parse,
    )
    mode: Mode = option(
        Mode.CLASSIC,
        N_("Mode"),
        Choice(Mode.NO_GUESS, N_("No guessing"), N_("You can always work out a safe cell.")),
        Choice(Mode.CLASSIC, N_("Classic"), N_("Mines lie at random, so you may have to guess.")),
        Choice(Mode.FAIR, N_("Fair"), N_("When you have to guess, your guess is safe.")),
    )
    grade: Grade | None = option(
        None,
        N_("Difficulty"),
        Choice(None, N_("Any"), N_("A board of any difficulty.")),
        Choice(Grade.EASY, N_("Easy"), N_("One number at a time is enough.")),
        Choice(Grade.MEDIUM, N_("Medium"), N_("Somewhere you need two numbers together.")),
        Choice(Grade.HARD, N_("Hard"), N_("Somewhere you need three numbers, or the mine count.")),
        needs={"mode": [Mode.NO_GUESS]},
        folded=True,
    )
    first_click: FirstClick = option(
        FirstClick.SAFE,
        N_("First cell"),
        Choice(FirstClick.SAFE, N_("rule|Safe"), N_("The first cell is never a mine.")),
        Choice(FirstClick.OPENING, N_("rule|Opening"), N_("The first cell always opens an area.")),
        Choice(FirstClick.ANY, N_("rule|Any"), N_("The first cell may even be a mine.")),
        needs={"mode": [Mode.CLASSIC, Mode.FAIR]},
        folded=True,
    )
    seed: int | None = None
    board: Layout | None = None
    bbbv: range | None = option(
        None,
        N_("3BV range"),
        note=N_("For practice. Example: 100-140"),
        parse=parse_bbbv,
        write=lambda wanted: f"{wanted[0]}-{wanted[-1]}",
        example="MIN-MAX",
        folded=True,
        remembered=False,
    )
    efficiency: int | None = option(
        None,
        N_("Efficiency, in percent"),
        note=N_("To practise on boards that allow it, such as 200"),
        parse=parse_percent,
        example="PERCENT",
        needs={"mode": [Mode.CLASSIC, Mode.FAIR]},
        folded=True,
        remembered=False,
    )
    pace: str | None = option(
        None,
        N_("Race a pace"),
        note=N_("Your best, or a time. Examples: best, 45, 1:30"),
        parse=parse_pace,
        example="best|TIME",
        folded=True,
        remembered=False,
    )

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
        title = title_of(self.level.name, self.mode, self.grade)
        return _(", ").join([title, f"{self.efficiency}%"]) if self.efficiency else title

    def check_can_be_dealt(self) -> None:
        """Refuse choices that clash, and a level that has no room for an opening anywhere."""
        level = self.level
        if self.efficiency and (self.bbbv or self.mode is Mode.NO_GUESS):
            raise InvalidArgument(
                _("boards for efficiency cannot also be no-guess, or in a 3BV range")
            )
        room = room_beside_opening(level, (0, 0))
        if self.rule_in_force is FirstClick.OPENING and level.mine_count > room:
            raise InvalidArgument(
                ngettext(
                    "a {size} board that begins with an opening has room for {count} mine, "
                    "not {asked}",
                    "a {size} board that begins with an opening has room for {count} mines, "
                    "not {asked}",
                    room,
                    size=f"{level.cols}x{level.rows}",
                    asked=level.mine_count,
                )
            )

    def following(self, level: Level | None = None) -> Self:
        """The same choices on a new board. A seed leads to the same run of boards each time."""
        seed = None if self.seed is None else child_seed(self.seed, 0)
        bbbv = self.bbbv if level in (None, self.level) else None
        pace = self.pace if level in (None, self.level) else None
        return replace(self, level=level or self.level, seed=seed, board=None, pace=pace, bbbv=bbbv)

    def new_game(self, clock: Callable[[], float], seed: int | None = None) -> Game:
        """`seed` is the one that a saved game drew for itself."""
        seed = self.seed if seed is None else seed
        return Game(
            self.board or self.level, seed, self.rule_in_force, self.mode, self.grade, clock
        )


def choice_label(option_name: str, value: object) -> str:
    """What a player reads for an option's value. One that no menu offers is shown as it is."""
    choices = options_of(Settings)[option_name].choices
    return next((_(it.label) for it in choices if it.value == value), str(value))


def level_label(name: str) -> str:
    return choice_label("level", STANDARD_LEVELS.get(name, name))


def title_of(level: str, mode: str, grade: str | None = None) -> str:
    """Such as `Expert` or `Beginner, no-guess, hard`."""
    rules = "" if mode == Mode.CLASSIC else mode_label(mode)
    parts = (level_label(level), rules, grade and choice_label("grade", grade).lower())
    return printable(_(", ").join(filter(None, parts)))


def fits_screen(level: Level) -> bool:
    return max(level.rows, level.cols) <= MAX_SCREEN_SIDE


def check_fits_screen(level: Level) -> None:
    if not fits_screen(level):
        raise LimitExceeded(
            _(
                "a board of {size} is too large: the terminal and browser games "
                "take at most {most}x{most} (`sapper play --plain` takes more)",
                size=f"{level.cols}x{level.rows}",
                most=MAX_SCREEN_SIDE,
            )
        )


def level_rank(level: Level) -> tuple[int, ...]:
    """Sorts the standard levels first, and then the others by size."""
    ladder = list(STANDARD_LEVELS.values())
    place = ladder.index(level) if level in ladder else len(ladder)
    return place, level.rows * level.cols, level.mine_count, level.cols
