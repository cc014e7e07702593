"""How a slide's notes look in two characters, on the board and in the words that point at them."""

from rich.text import Text

from sapper.present.walkthrough import CellNote
from sapper.rules.prose import Part
from sapper.terminal.skin import Skin

STRIPE = "/"


def note_text(note: CellNote, symbol: str, skin: Skin) -> str:
    """`A2` is a clue, `a` a cell that only it touches, `//` a striped one, `✓?` a supposition."""
    if note.number is not None:
        return f"{note.letter}{note.number}"
    glyphs, is_flag = skin.glyphs, symbol == "F"
    content = {
        "": glyphs.flag if is_flag else "",
        "safe": glyphs.safe + glyphs.flag * (is_flag and not note.letter),
        "known-safe": glyphs.safe,
        "supposed-safe": glyphs.safe,
        "known-mine": glyphs.flag if is_flag else glyphs.mine,
    }.get(note.content, glyphs.mine)
    if note.letter:
        return note.letter + content
    if note.is_striped:
        return (content or STRIPE)[0] + STRIPE
    if note.content.startswith("supposed"):
        return content + glyphs.guess
    return (content + note.owner.lower())[:2] or glyphs.area


def note_fill(note: CellNote, skin: Skin) -> str | None:
    """The bright colour of a cell that the slide is about; None for one that it only leans on.

    Only a proof gets the colour of a safe cell or a mine.
    """
    palette = skin.palette
    if note.is_broken or note.content == "mine":
        return palette.mine
    if note.content == "safe":
        return palette.safe
    if note.outline:
        return palette.cited if note.outline == "solid" else palette.compared
    if note.is_striped:
        return palette.striped
    return palette.cited if note.letter and note.number is None else None


def mention_text(mention: Part, skin: Skin) -> Text:
    """Words that point at cells look like those cells."""
    palette, glyphs = skin.palette, skin.glyphs
    if isinstance(mention, str):
        return Text(mention)
    if mention.naming == "coordinates":
        return Text(mention.words)
    sign, fill = {
        "striped": (STRIPE * 2, palette.striped),
        "safe": (glyphs.safe, palette.safe),
        "mine": (glyphs.mine, palette.mine),
        "dashed": ("", palette.compared),
    }.get(mention.naming, ("", palette.cited))
    style = f"{palette.on_bright} on {fill}"
    return Text(sign or mention.words, style)
