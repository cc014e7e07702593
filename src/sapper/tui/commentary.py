"""The words beside the board."""

from collections.abc import Mapping

from rich.text import Text

from sapper.game.moves import Status
from sapper.play.ending import Ending
from sapper.rules.grid import Cell
from sapper.tui.look import Look
from sapper.tui.scene import Chance

_MAX_SHOWN_CODE = 150


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def headed(heading: str, color: str, text: str = "") -> Text:
    return Text.assemble((heading, f"bold {color}"), "  " if text else "", text)


def idle(status: Status, best: float | None, look: Look, is_narrow: bool) -> list[Text]:
    """What stands beside the board while nobody has anything to say."""
    lines = []
    if status is Status.READY:
        lines.append(
            "Reveal any cell to begin. A number counts the mines in the 8 cells around it."
        )
    elif is_narrow:
        lines.append("Stuck? Press i for a hint, or o for the odds.")
    if best is not None and lines:
        lines.append(f"Your best here is {best:.2f} s.")
    return [Text(line, look.palette.faint) for line in lines]


def odds_at(cursor: Cell, odds: Mapping[Cell, Chance], is_exact: bool, look: Look) -> Text:
    glyphs = look.glyphs
    parts = [f"of a mine, in %. {glyphs.safe} is proved safe, and {glyphs.proved_mine} a mine."]
    unwritten = [chance.percent for chance in odds.values() if not chance.is_written]
    if unwritten:
        parts.append(f"Away from the clues: {max(set(unwritten), key=unwritten.count)}%.")
    if chance := odds.get(cursor):
        proofs = {0: "proved safe", 100: "a proved mine"}
        parts.append(f"At the cursor: {proofs.get(chance.percent, f'{chance.percent}%')}.")
    heading = "Odds" if is_exact else "Estimated odds"
    return Text.assemble((heading, f"bold {look.palette.accent}"), " ", " ".join(parts))


def summary(ending: Ending, verdict: str, look: Look, is_narrow: bool) -> list[Text | str]:
    palette = look.palette
    won = ending.replay.won
    result = headed("Cleared!", palette.good) if won else headed("You lost.", palette.bad)
    figures = [
        Text.assemble((f"{name:<{11 * is_narrow}} ", palette.faint), (value, "bold"))
        for name, value in ending.figures
    ]
    standing = Text(ending.standing, f"bold {palette.accent}" if ending.is_personal_best else "")
    code = ending.code if len(ending.code) <= _MAX_SHOWN_CODE else "is printed when you quit"
    board = Text.assemble(("Board code", palette.faint), "\n" if is_narrow else " ", code)
    if is_narrow:
        return [result, verdict, Text("\n").join(figures), standing, board]
    return [
        Text("  ").join([result, *figures]),
        Text(" ").join(filter(None, [standing, Text(verdict)])),
        board,
    ]
