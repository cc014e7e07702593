"""How one cell is drawn."""

from bisect import bisect_left
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style

from sapper.tui.scene import Chance, Highlight, Overlay
from sapper.tui.skin import Skin

_SHADOW = ColorTriplet(0, 0, 0)
_HEAT_STEPS = (0, 10, 20, 35, 55, 99)  # the highest percentage of each shade but the last


class Zoom(Enum):
    """The columns and lines that a cell takes, largest first."""

    LARGE = (4, 2)
    MEDIUM = (3, 1)
    SMALL = (2, 1)


class _Face(NamedTuple):
    text: str
    ink: str
    fill: str
    underline: bool = False


@lru_cache(maxsize=4096)
def tile(
    skin: Skin,
    zoom: Zoom,
    symbol: str,
    is_odd: bool,
    overlay: Overlay | None = None,
    is_cursor: bool = False,
    is_hovered: bool = False,
) -> tuple[tuple[Segment, ...], ...]:
    """The segments of each of the cell's lines."""
    palette = skin.palette
    is_covered = not symbol.isdigit()
    face = _plain_face(skin, symbol, is_odd and zoom is not Zoom.LARGE)
    if is_hovered and symbol == ".":
        face = face._replace(fill=palette.hovered)
    if isinstance(overlay, Highlight):
        face = _with_highlight(skin, face, symbol, overlay)
    elif overlay and is_covered:
        face = _with_chance(skin, face, symbol, overlay, zoom, is_odd)

    text = face.text.ljust(2) if zoom is Zoom.SMALL else face.text.center(3)
    if is_cursor and zoom is not Zoom.SMALL and len(face.text) == 1:
        text = f"[{face.text}]"
    # Terminals of sixteen colours show bold black as grey.
    is_bold = face.text != skin.glyphs.hidden and face.ink != "black"
    style = Style(color=face.ink, bgcolor=face.fill, bold=is_bold, underline=face.underline)
    if is_cursor:
        # Reversed, so that it shows without colour too.
        style += Style(color=palette.cursor, bgcolor=palette.paper, reverse=True)
    if zoom is not Zoom.LARGE:
        return ((Segment(text, style),),)

    # The second line is the front edge of a raised key, and the gap below it.
    gap = Segment(" ", Style(bgcolor=palette.paper))
    fill = palette.cursor if is_cursor else face.fill
    edge = Style(color=palette.paper, bgcolor=_darker(fill) if is_covered else fill)
    return (Segment(text, style), gap), (Segment("▄▄▄", edge), gap)


def _plain_face(skin: Skin, symbol: str, is_odd: bool) -> _Face:
    palette, glyphs = skin.palette, skin.glyphs
    covered = palette.hidden[is_odd]
    match symbol:
        case ".":
            return _Face(glyphs.hidden, palette.dot, covered)
        case "F":
            return _Face(glyphs.flag, palette.flag, palette.flagged)
        case "W":
            return _Face(glyphs.wrong_flag, palette.on_bright, palette.cited)
        case "*":
            return _Face(glyphs.mine, palette.ink, covered)
        case "X":
            return _Face(glyphs.exploded, palette.on_bright, palette.mine)
        case "0":
            return _Face(" ", palette.ink, palette.open)
    return _Face(symbol, palette.clues[int(symbol) - 1], palette.open)


def _with_highlight(skin: Skin, face: _Face, symbol: str, highlight: Highlight) -> _Face:
    palette, glyphs = skin.palette, skin.glyphs
    dark, is_blank = palette.on_bright, symbol == "."
    match highlight:
        case Highlight.CLUE:
            return _Face(symbol, dark, palette.cited, underline=True)
        case Highlight.AREA:
            return _Face(glyphs.area if is_blank else face.text, palette.ink, palette.area)
        case Highlight.SAFE:
            return _Face(glyphs.wrong_flag if symbol == "F" else glyphs.safe, dark, palette.safe)
        case Highlight.MINE:
            return _Face(glyphs.proved_mine if is_blank else face.text, dark, palette.mine)
        case Highlight.GUESS:
            return _Face(glyphs.guess, dark, palette.cited)
        case Highlight.WRONG_FLAG:
            return _plain_face(skin, "W", is_odd=False)


def _with_chance(
    skin: Skin, face: _Face, symbol: str, chance: Chance, zoom: Zoom, is_odd: bool
) -> _Face:
    if chance.percent == 0:
        return _with_highlight(skin, face, symbol, Highlight.SAFE)
    if symbol == "F":
        return face
    if chance.percent == 100:
        return _with_highlight(skin, face, symbol, Highlight.MINE)
    if not chance.is_written:
        return face
    ink, heat = skin.palette.on_bright, skin.palette.heat[bisect_left(_HEAT_STEPS, chance.percent)]
    if zoom is not Zoom.SMALL:
        return _Face(f"{chance.percent:2}%", ink, heat)
    # Always two digits, unlike a clue. Every other cell differs, to tell where a figure ends.
    if skin.palette.has_shades:
        return _Face(f"{chance.percent:02}", ink, _darker(heat, 0.13 * is_odd))
    return _Face(f"{chance.percent:02}", ink, heat, underline=is_odd)


def _darker(color: str, share: float = 0.25) -> str:
    return blend_rgb(Color.parse(color).get_truecolor(), _SHADOW, share).hex
