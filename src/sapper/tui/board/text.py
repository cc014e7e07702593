"""Pieces of the text beside a board, for the game, the review and the trainer."""

from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from sapper.i18n import _
from sapper.present.blocks import Meter
from sapper.present.elements import Figure
from sapper.rules.grid import Cell
from sapper.terminal.skin import Skin
from sapper.tui.board.overlays import Chance
from sapper.tui.board.tiles import Zoom

_BAR_WIDTH = 20


def headed(heading: str, color: str, text: str = "") -> Text:
    return Text.assemble((heading, f"bold {color}"), "  " if text else "", text)


def odds_at(cursor: Cell, odds: Mapping[Cell, Chance], legend: str, skin: Skin, zoom: Zoom) -> Text:
    safe, mine = skin.glyphs.safe, skin.glyphs.proved_mine
    parts = [legend]
    if zoom is Zoom.SMALL:
        parts.append(_("Only the tens show: ₂ is 20 to 29."))
    parts.append(_("{safe} is proved safe, and {mine} a mine.", safe=safe, mine=mine))
    if unwritten := [chance.percent for chance in odds.values() if not chance.is_written]:
        commonest = max(set(unwritten), key=unwritten.count)
        parts.append(_("Away from the numbers: {percent}%.", percent=commonest))
    if chance := odds.get(cursor):
        proofs = {0: _("At the cursor: proved safe."), 100: _("At the cursor: a proved mine.")}
        figure = _("At the cursor: {percent}%.", percent=chance.percent)
        parts.append(proofs.get(chance.percent, figure))
    return headed(_("Odds"), skin.palette.accent, " ".join(parts))


def figure_list(figures: Sequence[Figure], skin: Skin, is_narrow: bool) -> Text:
    """One below another in a narrow panel, and otherwise run on."""
    width = max(cell_len(it.name) for it in figures) + 1
    names = (set_cell_size(it.name, width) if is_narrow else it.name for it in figures)
    return Text("\n" if is_narrow else "  ").join(
        Text.assemble((f"{name} ", skin.palette.faint), (figure.value, "bold"))
        for name, figure in zip(names, figures, strict=True)
    )


def bars(meters: Iterable[Meter], skin: Skin) -> Text:
    """A line for each game in a race."""
    lines = []
    for meter in meters:
        filled = int(_BAR_WIDTH * meter.part)
        bar = ("█" * filled, skin.palette.good), ("─" * (_BAR_WIDTH - filled), skin.palette.faint)
        lines.append(Text.assemble(*bar, " ", meter.label))
    return Text("\n").join(lines)
