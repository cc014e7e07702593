"""The help: the rules, the keys and some tips."""

from sapper.i18n import _
from sapper.present.blocks import Figures, Section, Text
from sapper.present.elements import Figure
from sapper.terminal.skin import Glyphs
from sapper.tui.blocks_screen import BlocksScreen
from sapper.tui.keys import GAME_BINDINGS


def help_screen(glyphs: Glyphs) -> BlocksScreen[None]:
    rules = _(
        "Open every cell that holds no mine. A number counts the mines in the eight cells "
        "around it. Open a mine and you lose. Flags are your own notes: you need none to win."
    )
    sections = [
        Section(_("The rules"), [Text(rules)]),
        _glossary(_("Keys"), _game_keys()),
        _glossary(_("In a review"), _review_keys()),
        _glossary(_("On the board"), _symbols(glyphs)),
        Section(_("Tips"), [Text("\n".join(f"- {tip}" for tip in _tips()))]),
    ]
    return BlocksScreen(_("How to play"), sections)


def _glossary(title: str, meanings: dict[str, str]) -> Section:
    return Section(title, [Figures([Figure("", *it) for it in meanings.items()], explained=True)])


def _game_keys() -> dict[str, str]:
    return {
        _("arrows, hjkl, wasd"): _("move; with Shift, five cells"),
        "Home End PgUp PgDn": _("go to the edge"),
        _("space, enter"): _("open; on a number, open around it (left click)"),
        **{str(it.key_display): _(it.description) for it in GAME_BINDINGS if it.description},
        "g": _("think longer about a guess that is hinted or reviewed"),
        ", .": _("back and on, through the steps of a hint or an answer"),
    }


def _review_keys() -> dict[str, str]:
    return {
        _("left, right"): _("step through the moves; Home and End go to either end"),
        _("up, down, [ ]"): _("jump between the key moments"),
        _("space, p"): _("play the game back, or stop"),
        "tab, c": _("the topic: verdicts, time, clicks"),
        "i, e": _("show the safe move that was missed; find it yourself"),
        "b, r": _("the pace of your best game; try again from here"),
    }


def _symbols(glyphs: Glyphs) -> dict[str, str]:
    cells = (glyphs.hidden, glyphs.flag, glyphs.mine, glyphs.exploded)
    advice = (glyphs.safe, glyphs.proved_mine, glyphs.guess, glyphs.wrong_flag)
    return {
        "  ".join(cells): _("hidden; a flag; a mine; the mine that went off"),
        "  ".join(advice): _("proved safe; proved mine; a guess; wrong flag"),
        "A2  a  //": _("in a hint: number A needs 2; its cells; striped cells"),
        "(3,4)": _("row 3, column 4, as numbered along the edges"),
    }


def _tips() -> list[str]:
    return [
        _("A number with just that many hidden neighbours: they are all mines."),
        _("A number with that many flags around it: the rest are safe. Press space on it."),
        _(
            "Compare two numbers that share hidden cells. Along a straight wall, 1-2-1 has its "
            "mines beside the 1s, and 1-2-2-1 beside the 2s."
        ),
        _("Near the end, count the mines that are left."),
        _("Tired of guessing? The menu has no-guess boards, and a fair mode."),
        _("Hints, odds, the bot and undo are free, but such a game sets no record."),
    ]
