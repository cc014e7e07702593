"""What a player has chosen, kept from one run to the next.

The table `preferences` has a row for each preference that was changed, and the row `game` for the
options of the last game. Values are JSON. A value that this version does not know is passed over,
and the others stand.
"""

import json
import re
import sqlite3
import unicodedata
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from urllib.parse import quote

from sapper.errors import InvalidArgument
from sapper.game.modes import Mode
from sapper.i18n import LANGUAGES, N_, _
from sapper.store.options import (
    Choice,
    Entry,
    entries_of,
    known_values,
    option,
    options_of,
    values_of,
)
from sapper.store.settings import Settings, fits_screen
from sapper.store.store import FILE_NAME, Store, data_folder

# Versions up to schema 2 kept these options in the row `settings`, with commas between them.
_OLD_OPTIONS = ("level", "mode", "first_click", "grade")
MAX_NAME = 40
CELL_SIZES = range(10, 81)

_LOOKS, _TOUCH, _MOUSE, _AIDS, _YOU = N_("Looks"), N_("Touch"), N_("Mouse"), N_("Aids"), N_("You")


def _cell_size(text: str) -> str:
    if text not in map(str, CELL_SIZES):
        raise InvalidArgument(_("A cell's size is a number of pixels from 10 to 80."))
    return text


def _name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > MAX_NAME or any(unicodedata.category(it) in ("Cc", "Cs") for it in name):
        raise InvalidArgument(_("A name is plain text of up to {most} letters.", most=MAX_NAME))
    return name


def parse_site(text: str) -> str:
    """The address without what follows a `#`. Empty stays empty."""
    site = text.strip().partition("#")[0]
    site = site if "://" in site or not site else f"https://{site}"
    if site and not (re.fullmatch(r"(?i)https?://\w\S{0,200}", site) and site.isprintable()):
        raise InvalidArgument(_("A site's address looks like https://example.org/sapper/."))
    return site


@dataclass(frozen=True)
class Preferences:
    """A field added here is stored and exported. With a `group`, it is in the page's settings."""

    language: str = option(
        "auto",
        N_("Language"),
        Choice("auto", N_("Auto")),
        *(Choice(*it) for it in LANGUAGES.items()),
        group=_LOOKS,
    )
    skin: str = option(
        "system",
        N_("Skin"),
        Choice("system", N_("Auto")),
        Choice("light", N_("Light")),
        Choice("dark", N_("Dark")),
        Choice("classic", N_("skin|Classic")),
        group=_LOOKS,
    )
    cell_size: str = option(
        "fit",
        N_("Cell size"),
        Choice("fit", N_("size|Fit")),
        Choice("24", N_("Small")),
        Choice("32", N_("size|Medium")),
        Choice("44", N_("Large")),
        parse=_cell_size,
        group=_LOOKS,
    )
    sound: bool = option(False, N_("Sound"), group=_LOOKS)
    hide_coach: bool = option(
        False, N_("Hide the coach"), note=N_("No hints, odds, bot or comments."), group=_LOOKS
    )
    counters: bool = option(
        False, N_("Live counters"), note=N_("Speed and clicks, from what is open."), group=_LOOKS
    )
    tap: str = option(
        "open",
        N_("A tap on a hidden cell"),
        Choice("open", N_("Opens it"), N_("Hold to flag.")),
        Choice("flag", N_("Flags it"), N_("Hold to open.")),
        group=_TOUCH,
    )
    hold_ms: str = option(
        "400",
        N_("Hold time"),
        Choice("180", N_("0.18 s")),
        Choice("280", N_("0.28 s")),
        Choice("400", N_("0.4 s")),
        Choice("600", N_("0.6 s")),
        group=_TOUCH,
    )
    double_tap: bool = option(
        False,
        N_("A double tap does what a hold does"),
        note=N_("Single taps then wait a moment."),
        group=_TOUCH,
    )
    vibration: bool = option(True, N_("Vibration"), note=N_("If the browser can."), group=_TOUCH)
    chord_click: bool = option(True, N_("Chord with a click on a number"), group=_MOUSE)
    chord_both: bool = option(True, N_("Chord with both buttons"), group=_MOUSE)
    chord_middle: bool = option(True, N_("Chord with the middle button"), group=_MOUSE)
    no_flags: bool = option(False, N_("Play with no flags"), group=_AIDS)
    auto_flag: bool = option(
        False,
        N_("Flag obvious mines from their number"),
        note=N_("Tap or click the number. Such games keep their own records."),
        group=_AIDS,
    )
    fade_finished: bool = option(False, N_("Fade finished numbers"), group=_AIDS)
    question_marks: bool = option(
        False, N_("Question marks"), note=N_("Flag a flag again to get one."), group=_AIDS
    )
    name: str = option(
        "", N_("Your name"), note=N_("Optional, for games that you share"), parse=_name, group=_YOU
    )
    site: str = option(
        "",
        N_("Published site"),
        note=N_("The address that your links lead to"),
        parse=parse_site,
        group=_YOU,
    )
    theme: str | None = option(  # of the terminal game
        None, N_("Theme"), Choice("dark", N_("Dark")), Choice("light", N_("Light"))
    )


def read_preferences(store: Store) -> Preferences:
    return Preferences(**known_values(Preferences, _read(store)))


def save_preferences(store: Store, /, **entries: Entry) -> None:
    """Raises InvalidArgument, and saves none, if one is wrong."""
    checked = entries_of(Preferences(**values_of(Preferences, entries)))
    _write(store, {name: checked[name] for name in entries})
    if "language" in entries:
        store.database.checkpoint()  # for `preferred_language`


def preferred_language() -> str | None:
    """Every command asks, so this only peeks: it waits for no lock, and changes no file."""
    address = f"file:{quote(bytes(data_folder().absolute() / FILE_NAME), safe='')}?immutable=1"
    with (
        suppress(sqlite3.Error, ValueError),
        closing(sqlite3.connect(f"{address}&mode=ro", uri=True)) as file,
    ):
        stored = [
            it for (it,) in file.execute("SELECT value FROM preferences WHERE name = 'language'")
        ]
        return next((name for name in LANGUAGES if json.dumps(name) in stored), None)
    return None


def last_settings(store: Store) -> Settings:
    """The options chosen last, for a game on a screen.

    At first, and after a board that only the prompt game can play, that is Beginner with no
    guessing: the first click opens an area, and every loss can be explained.
    """
    stored = _read(store)
    old = dict(zip(_OLD_OPTIONS, str(stored.get("settings", "")).split(","), strict=False))
    with suppress(ValueError):
        settings = Settings(**known_values(Settings, stored.get("game", old)))
        if stored.keys() & {"game", "settings"} and fits_screen(settings.level):
            return settings
    return Settings(mode=Mode.NO_GUESS)


def remember_settings(store: Store, settings: Settings) -> None:
    options, entries = options_of(Settings), entries_of(settings)
    _write(store, {"game": {name: entries[name] for name in options if options[name].remembered}})


def _read(store: Store) -> dict[str, object]:
    sql = "SELECT name, CAST(value AS TEXT) FROM preferences"
    stored = dict(store.rows(sql))
    for name, text in stored.items():
        with suppress(ValueError, RecursionError):  # versions up to schema 2 wrote plain text
            stored[name] = json.loads(text)
    return stored


def _write(store: Store, values: Mapping[str, object]) -> None:
    rows = [(name, json.dumps(value)) for name, value in values.items()]
    sql = "INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)"
    store.write(lambda connection: connection.executemany(sql, rows))
