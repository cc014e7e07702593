"""The course: a sentence or two for each idea, and small boards on which to use it."""

from dataclasses import dataclass

from sapper.errors import InvalidArgument
from sapper.rules.checks import quoted
from sapper.rules.layout import Layout
from sapper.rules.position import Position
from sapper.trainer.themes import Theme


@dataclass(frozen=True)
class LessonBoard:
    """`rows` is position text with spaces between the rows, and `*` on each hidden mine."""

    rows: str
    tip: str

    @property
    def layout(self) -> Layout:
        is_mine = str.maketrans("F012345678 ", "*.........\n")
        return Layout.parse(self.rows.translate(is_mine))

    @property
    def position(self) -> Position:
        text = self.rows.translate(str.maketrans("* ", ".\n"))
        return Position.parse(text, self.layout.mine_count)


@dataclass(frozen=True)
class Lesson:
    """`theme` names the drills that follow it. With `by_chords`, only a chord opens a cell."""

    id: str
    title: str
    text: str
    theme: Theme
    boards: tuple[LessonBoard, ...]
    by_chords: bool = False


def _boards(*boards: tuple[str, str]) -> tuple[LessonBoard, ...]:
    return tuple(LessonBoard(*board) for board in boards)


LESSONS = (
    Lesson(
        "single",
        "Single clues",
        "A number counts the mines in the eight cells around it. Once you know where they all "
        "are, its other cells are safe.",
        Theme.SINGLE,
        _boards(
            ("0001. 0001F 0001.", "The flag is on a mine, so each 1 has its mine. Open the rest."),
            ("0001* 0001. 0011. 001*.", "One 1 touches just one covered cell: that is its mine."),
            (
                "00000 01221 01**. 01..*",
                "Find the mines first. Each number you open is a new clue.",
            ),
            ("0002*. 0013*. 012*.. 01*.*.", "A 2 with only two covered cells has a mine in both."),
        ),
    ),
    Lesson(
        "chords",
        "Flags and chords",
        "A flag is your note that a cell is a mine. When a number has all its flags, open the "
        "number itself: that is a chord, and it opens all the other cells around.",
        Theme.SINGLE,
        _boards(
            ("00000 00111 001F. 001..", "These 1s have their flag. Chord on them."),
            ("0001* 0001. 0011. 001*.", "Flag the mine by the corner 1, then chord on the next 1."),
            ("00000 01221 01**. 01...", "Flag two mines. Then chord your way to the end."),
        ),
        by_chords=True,
    ),
    Lesson(
        "1-1",
        "The 1-1",
        "If all the covered cells of one 1 also touch the 1 beside it, the two share their mine. "
        "So the second 1's other cells are safe.",
        Theme.ONE_ONE,
        _boards(
            (
                "F20000 F20000 110000 111111 .*..*.",
                "Count from the left edge: the third cell is safe.",
            ),
            (".10000 *10000 .10000 .22111 .**..*", "It works down a side as well."),
            ("..*..* F21111 110000 001121 001F2F", "Start from the edge that has two 1s."),
        ),
    ),
    Lesson(
        "1-2",
        "The 1-2",
        "Along a wall, the cells that a 2 shares with a 1 hold only one mine. So the cell past "
        "the 2 is a mine, and the cell past the 1 is safe.",
        Theme.ONE_TWO,
        _boards(
            ("000000 122211 .**.*.", "Find a 2 beside a 1. The cell past the 2 is a mine."),
            ("..**.* .12221 .10000 *10000 .10000", "The 2 needs a mine that the 1 cannot see."),
            ("0001F. 00012* 11101. 2F321. *.**..", "Look along the bottom wall."),
        ),
    ),
    Lesson(
        "1-2-1",
        "The 1-2-1",
        "A 1-2-1 along a wall is a 1-2 from both sides. The mines are by the 1s, and the cell by "
        "the 2 is safe.",
        Theme.ONE_TWO_ONE,
        _boards(
            ("00000 00000 11211 .*.*.", "Open the cell under the 2, and then the rest."),
            ("F101** 1102.. 0001*. 0002.. 0001*.", "This one stands on its side."),
            ("*.*... .313FF *102F3 .20111 *10000", "Find the 1-2-1 with a straight wall."),
        ),
    ),
    Lesson(
        "1-2-2-1",
        "The 1-2-2-1",
        "Along a wall, a 1-2-2-1 has its mines by the two 2s. The cells by the 1s are safe, and "
        "so are the next ones out.",
        Theme.ONE_TWO_TWO_ONE,
        _boards(
            ("0000 0000 1221 .**.", "The mines are under the 2s."),
            ("001F2* 00112. 00001. 12212* .**..*", "Start at the bottom left."),
            ("0001F* 00013. 00001* 12211. .**...", "Find it, and the rest follows."),
        ),
    ),
    Lesson(
        "reduction",
        "Subtracting known mines",
        "Take from each number the mines that you already know beside it. What is left is often "
        "a pattern that you have met.",
        Theme.REDUCTION,
        _boards(
            (".F1000 .21000 *10000 .31100 *2F100", "A 2 with a flag beside it is a 1."),
            ("000000 000111 1222F1 .**.21 ...*10", "Less its flag, the last 2 is a 1."),
            ("000000 110011 F2002F F3224F .*.**.", "The row 3-2-2-4 is smaller than it looks."),
        ),
    ),
    Lesson(
        "pair",
        "Corners and holes",
        "Any two numbers that share cells can be compared, even round a corner or across a gap. "
        "Ask how many mines the shared cells hold, and what that leaves.",
        Theme.PAIR,
        _boards(
            ("000000 111111 .*1.*. .....*", "The 1 in the hole shares a mine with the 1 above."),
            ("001.. 002*. 002*2 001..", "Compare the 2s on either side of the gap."),
            ("0001. 2212* **24* ...**", "Place the sure mines, then compare the 2 with the 4."),
        ),
    ),
    Lesson(
        "group",
        "Three clues together",
        "Sometimes no two numbers are enough. Use one to pin a mine to a few cells, carry that "
        "to the next, and see what it leaves for a third.",
        Theme.GROUP,
        _boards(
            ("*.**.. 12222. 00002* 00013* 0001F.", "Work along the top row from the left."),
            ("0001F. 00012* 11112. .*1.*2 11112* 00001.", "Begin with the 1s in the middle."),
            (".**.*. 23322* 1F113. 1111FF 000122", "Take the flags off the numbers first."),
        ),
    ),
    Lesson(
        "count",
        "The mine count",
        "Near the end, the number of mines left is a clue too. If the numbers use them all up, "
        "every cell that they do not need is safe.",
        Theme.COUNT,
        _boards(
            ("001F.. 0023*. 001F21 001110", "One mine is left, and two numbers need it."),
            (".*..*. FF22F2 221111 000000", "How many are left, and who needs them?"),
            (".F2100 .3F100 *21100 .21000 .F1000", "One mine must serve every number here."),
        ),
    ),
    Lesson(
        "50-50",
        "50/50s",
        "If two cells hold one mine and no new number could ever tell them apart, you must "
        "guess. Do it at once: waiting gains nothing.",
        Theme.GUESS,
        _boards(
            ("0001* 0001.", "Say that nothing is safe, and then take either cell."),
            ("*1001.** .1001*.*", "One of these pairs can never be settled. Take it now."),
            ("000000 001110 002F31 013F*. 01F3..", "Is this one really a toss-up? Count first."),
        ),
    ),
    Lesson(
        "guess",
        "How to guess",
        "First make sure that nothing is safe. Then pick a cell that is unlikely to be a mine "
        "and likely to tell you something, such as a corner.",
        Theme.GUESS,
        _boards(
            ("**... *4..* .*... .*.*1", "Half of the 4's cells are mines. Keep away from it."),
            ("*..*.* ..1... *....* **.*.*", "Seven of this 1's eight cells are safe."),
            ("12*.. *...* ...*.", "Each cell by these numbers is a toss-up. The others are not."),
        ),
    ),
)


def lesson_named(name: str) -> Lesson:
    for lesson in LESSONS:
        if lesson.id == name:
            return lesson
    names = ", ".join(lesson.id for lesson in LESSONS)
    raise InvalidArgument(f"unknown lesson {quoted(name)}: choose from {names}")


def lesson_after(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[LESSONS.index(lesson) + 1 :]), None)
