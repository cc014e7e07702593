"""Colours and symbols. The hues are told apart by lightness too, and none carries meaning alone."""

from dataclasses import dataclass, replace

_NATIVE_CLUES = ("bright_blue", "green", "bright_red", "magenta", "yellow", "cyan")


@dataclass(frozen=True, eq=False)
class Palette:
    """Rich colours. Pairs alternate like a chessboard; `heat` runs from safe to mined.

    The defaults are the terminal's own sixteen colours, which suit the user's background.
    """

    name: str
    paper: str = "default"
    panel: str = "default"
    ink: str = "default"
    faint: str = "default"
    accent: str = "default"
    on_bright: str = "black"
    good: str = "cyan"
    bad: str = "bright_red"
    hidden: tuple[str, str] = ("default", "default")
    hovered: str = "default"
    dot: str = "default"
    open: str = "default"
    clues: tuple[str, ...] = (*_NATIVE_CLUES, "default", "default")
    flag: str = "bright_red"
    flagged: str = "default"
    cursor: str = "default"
    cited: str = "yellow"
    compared: str = "magenta"
    striped: str = "white"
    area: str = "default"
    safe: str = "cyan"
    mine: str = "bright_red"
    heat: tuple[str, ...] = ("cyan", "cyan", "white", "white", "yellow", "yellow", "bright_red")

    @property
    def has_shades(self) -> bool:
        """False where the terminal's own background shows through."""
        return self.paper != "default"


NATIVE = Palette("native")  # for terminals of sixteen colours or none
DARK = Palette(
    name="dark",
    paper="#12161d",
    panel="#1f2631",
    ink="#e3e8ef",
    faint="#8894a6",
    accent="#f5c451",
    on_bright="#10141a",
    good="#6cc4ff",
    bad="#ff9d6b",
    hidden=("#4d607f", "#455673"),
    hovered="#6a80a5",
    dot="#7487a7",
    open="#1c222c",
    clues=("#6cc4ff", "#5fd7a7", "#ff9552", "#d9a6ff", "#f0e442", "#7ee8e8", "#ffffff", "#b4bcc8"),
    flag="#ffd9b0",
    flagged="#96492b",
    cursor="#ffffff",
    cited="#f5c451",
    compared="#c9b0ff",
    striped="#8fe0c0",
    area="#7c66b8",
    safe="#6cc4ff",
    mine="#ff8a4d",
    heat=("#8fd0ff", "#bfe2f7", "#ece9dc", "#f8dfa0", "#f9c074", "#f7a056", "#ff8a4d"),
)
LIGHT = Palette(
    name="light",
    paper="#faf8f3",
    panel="#e9e5da",
    ink="#1f2933",
    faint="#626d7b",
    accent="#0b5cad",
    on_bright="#10141a",
    good="#0b5cad",
    bad="#b23a08",
    hidden=("#b4c4da", "#a7b9d2"),
    hovered="#d0dcec",
    dot="#7d90ad",
    open="#efebe1",
    clues=("#0b5cad", "#00704c", "#b93c08", "#5b21b6", "#7a4a00", "#0b6a83", "#111111", "#555555"),
    flag="#8f1d00",
    flagged="#f0bfa0",
    cursor="#1f2933",
    cited="#ffd75e",
    compared="#cdb4f0",
    striped="#8fe0c0",
    area="#cdb4f0",
    safe="#6cc4ff",
    mine="#ff8a4d",
    heat=("#8fd0ff", "#bfe2f7", "#fffbe8", "#f8dfa0", "#f9c074", "#f7a056", "#ff8a4d"),
)
PALETTES = {"dark": DARK, "light": LIGHT}
# Among 256 colours a faint tint turns garish, and only the greys have fine steps.
PALETTES_256 = {
    "dark": replace(
        DARK,
        paper="#121212",
        panel="#262626",
        ink="#e4e4e4",
        faint="#949494",
        hidden=("#5c5c5c", "#525252"),
        hovered="#767676",
        dot="#8a8a8a",
        open="#1f1f1f",
        flagged="#870000",
    ),
    "light": replace(
        LIGHT,
        paper="#ffffff",
        panel="#e0e0e0",
        ink="#1c1c1c",
        faint="#626262",
        hidden=("#c2c2c2", "#b8b8b8"),
        hovered="#d6d6d6",
        dot="#808080",
        open="#f5f5f5",
        cursor="#1c1c1c",
    ),
}


@dataclass(frozen=True, eq=False)
class Glyphs:
    hidden: str
    flag: str
    mine: str
    exploded: str
    wrong_flag: str
    safe: str
    proved_mine: str = "!"
    guess: str = "?"
    area: str = ":"


UNICODE = Glyphs(hidden="·", flag="⚑", mine="✹", exploded="X", wrong_flag="✗", safe="✓")
ASCII = Glyphs(hidden=".", flag="F", mine="*", exploded="X", wrong_flag="x", safe="+")


@dataclass(frozen=True)
class Skin:
    palette: Palette
    glyphs: Glyphs
