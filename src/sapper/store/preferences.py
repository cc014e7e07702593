"""What a player has chosen, kept from one run to the next."""

from contextlib import suppress

from sapper.game.modes import Mode
from sapper.generator.grading import as_grade
from sapper.rules.dealing import FirstClick
from sapper.rules.level import Level
from sapper.store.settings import Settings, fits_screen
from sapper.store.store import Store


def preference(store: Store, name: str) -> str | None:
    sql = "SELECT value FROM preferences WHERE name = ?"
    row = store.read(lambda connection: connection.execute(sql, (name,)).fetchone())
    return str(row[0]) if row else None


def set_preference(store: Store, name: str, value: str) -> None:
    sql = "INSERT INTO preferences (name, value) VALUES (?1, ?2) "
    sql += "ON CONFLICT (name) DO UPDATE SET value = ?2"
    store.write(lambda connection: connection.execute(sql, (name, value)))


def last_settings(store: Store) -> Settings:
    """The level, mode, grade and first-click rule chosen last, for a game on a screen.

    Beginner at first, and after a board that only the prompt game can play.
    """
    with suppress(ValueError):
        level, mode, first_click, grade = (preference(store, "settings") or "").split(",")
        settings = Settings(
            Level.parse(level), Mode(mode), as_grade(grade or None), FirstClick(first_click)
        )
        if fits_screen(settings.level):
            return settings
    return Settings()


def remember_settings(store: Store, settings: Settings) -> None:
    parts = (str(settings.level), settings.mode, settings.first_click, settings.grade or "")
    set_preference(store, "settings", ",".join(parts))
