"""Draws a board as SVG, for notebooks and files."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape

from sapper.rules.grid import Cell

SIDE = 28
MAX_NOTEBOOK_CELLS = 10_000

CLUE_COLORS = ("#0b5cad", "#00744f", "#c2410c", "#5b21b6", "#8a2c0d", "#0e7490", "#111", "#555")
COVERED, OPEN, BLAST = "#aebccd", "#f5f3ee", "#f4a58a"
_ICONS = (
    '<g id="mine" fill="#1f2933" stroke="#1f2933" stroke-width="2" stroke-linecap="round">'
    '<circle cx="14" cy="14" r="5"/><path d="M14 5v18M5 14h18M8 8l12 12M20 8L8 20"/></g>'
    '<g id="flag"><path d="M11 6l11 4.5L11 15z" fill="#c2410c"/><path d="M11 6v16M8 22h8" '
    'stroke="#1f2933" stroke-width="2" stroke-linecap="round"/></g>'
)


@dataclass(frozen=True)
class CellShading:
    """A colour for one cell, and small text to stand on it."""

    fill: str
    text: str = ""
    ink: str = "#111"


def board_svg(
    picture: str, notes: Mapping[Cell, CellShading] | None = None, caption: str = ""
) -> str:
    """Draw rows of `0`-`8`, `.` (hidden), `F` (a flag), `*` (a mine) and `X` (an exploded one)."""
    lines = picture.splitlines()
    captions = caption.splitlines()
    board_height = len(lines) * SIDE
    width = max([len(lines[0]) * SIDE, *(7 * len(line) + 8 for line in captions)])
    height = board_height + (18 * len(captions) + 8 if captions else 0)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" role="img">'
        f"<title>Minesweeper board, {len(lines[0])}x{len(lines)}</title><defs>{_ICONS}</defs>"
        '<rect width="100%" height="100%" fill="#fff"/>'
    ]
    for row, line in enumerate(lines):
        for col, symbol in enumerate(line):
            note = notes.get((row, col)) if notes else None
            parts.append(_cell(col * SIDE, row * SIDE, symbol, note))
    for number, line in enumerate(captions, 1):
        parts.append(
            f'<text x="4" y="{board_height + 18 * number}" font-size="12" text-anchor="start">'
            f"{escape(line)}</text>"
        )
    return "\n".join([*parts, "</svg>\n"])


def notebook_svg(picture: str) -> str | None:
    """The drawing, or None for a board so large that it would stall the page."""
    return board_svg(picture) if len(picture) - picture.count("\n") <= MAX_NOTEBOOK_CELLS else None


def _cell(x: int, y: int, symbol: str, note: CellShading | None) -> str:
    fill = note.fill if note else {".": COVERED, "F": COVERED, "X": BLAST}.get(symbol, OPEN)
    tile = f'<rect x="{x + 1}" y="{y + 1}" width="26" height="26" rx="3" fill="{fill}"/>'
    if note and note.text:
        return tile + _text(x, y + 18, note.text, 11, note.ink)
    if symbol in "F*X":
        return f'{tile}<use href="#{"flag" if symbol == "F" else "mine"}" x="{x}" y="{y}"/>'
    if symbol in "12345678":
        return tile + _text(x, y + 20, symbol, 17, CLUE_COLORS[int(symbol) - 1])
    return tile


def _text(x: int, baseline: int, text: str, size: int, ink: str) -> str:
    return (
        f'<text x="{x + SIDE // 2}" y="{baseline}" font-size="{size}" font-weight="bold" '
        f'fill="{ink}">{escape(text)}</text>'
    )
