"""How one cell is drawn."""

from bisect import bisect_left
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style

from sapper.present.elements import MarkKind
from sapper.present.walkthrough import CellNote
from sapper.terminal.skin import Skin
from sapper.tui.board.notes import note_fill, note_text
from sapper.tui.board.overlays import Chance, Overlay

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
    is_dim: bool = False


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
    match overlay:
        case "dimmed":
            face = _dimmed(skin, face)
        case str():
            face = _marked(skin, face, symbol, overlay)
        case Chance() if is_covered:
            face = _with_chance(skin, face, symbol, overlay, zoom)
        case CellNote():
            face = face._replace(text=note_text(overlay, symbol, skin), ink=palette.ink)
            if bright := note_fill(overlay, skin):
                face = _Face(face.text, palette.on_bright, bright, overlay.was is not None)

    text = face.text.ljust(2) if zoom is Zoom.SMALL else face.text.center(3)
    if is_cursor and zoom is not Zoom.SMALL and len(face.text) == 1:
        text = f"[{face.text}]"
    # Terminals of sixteen colours show bold black as grey.
    is_bold = face.text != skin.glyphs.hidden and face.ink != "black" and not face.is_dim
    style = Style(color=face.ink, bgcolor=face.fill, bold=is_bold, underline=face.underline)
    if face.is_dim and not palette.has_shades:
        style += Style(dim=True)
    if is_cursor:
        # Reversed, so that it shows without colour too.
        style += Style(color=palette.cursor, bgcolor=palette.paper, reverse=True)
    if zoom is not Zoom.LARGE:
        return ((Segment(text, style),),)

    # The second line is the front edge of a raised key, and the gap below it.
    gap = Segment(" ", Style(bgcolor=palette.paper))
    fill = palette.cursor if is_cursor else face.fill
    edge = Style(color=palette.paper, bgcolor=_blend(fill, "#000000", 0.25) if is_covered else fill)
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


def _marked(skin: Skin, face: _Face, symbol: str, kind: MarkKind) -> _Face:
    palette, glyphs = skin.palette, skin.glyphs
    dark, is_blank = palette.on_bright, symbol == "."
    return {
        "clues": _Face(symbol, dark, palette.cited, underline=True),
        "area": _Face(glyphs.area if is_blank else face.text, palette.ink, palette.area),
        "safe": _Face(glyphs.wrong_flag if symbol == "F" else glyphs.safe, dark, palette.safe),
        "mines": _Face(glyphs.proved_mine if is_blank else face.text, dark, palette.mine),
        "guess": _Face(glyphs.guess, dark, palette.cited),
        "clash": _plain_face(skin, "W", is_odd=False),
        "wrong": _Face("x", dark, palette.mine),
    }[kind]


def _with_chance(skin: Skin, face: _Face, symbol: str, chance: Chance, zoom: Zoom) -> _Face:
    if chance.percent == 0:
        return _marked(skin, face, symbol, "safe")
    if symbol == "F":
        return face
    if chance.percent == 100:  # quietly: there may be a hundred, and it is the others that matter
        return _Face(skin.glyphs.proved_mine, skin.palette.flag, skin.palette.flagged)
    if not chance.is_written:
        return face
    ink, heat = skin.palette.on_bright, skin.palette.heat[bisect_left(_HEAT_STEPS, chance.percent)]
    if zoom is not Zoom.SMALL:
        return _Face(f"{chance.percent:2}%", ink, heat)
    # Two digits would leave no gap between cells. The one digit is small, unlike a clue.
    return _Face("₀₁₂₃₄₅₆₇₈₉"[chance.percent // 10], ink, heat)


def _dimmed(skin: Skin, face: _Face) -> _Face:
    if not skin.palette.has_shades:
        return face._replace(is_dim=True)
    ink, fill = (_blend(color, skin.palette.paper, 0.58) for color in (face.ink, face.fill))
    return _Face(face.text, ink, fill, is_dim=True)


def _blend(color: str, towards: str, share: float) -> str:
    one, other = (Color.parse(it).get_truecolor() for it in (color, towards))
    return blend_rgb(one, other, share).hex
