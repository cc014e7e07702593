"""Tables as lines of text, for the terminal game and for the commands that print the same."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

from sapper.present.history import FIGURE_NAMES, GameLine

if TYPE_CHECKING:
    from sapper.present.costs import CostsView

_LEAST_ROOM = 8
_SHORTER = {"Efficiency": "Eff."}


def aligned(rows: Sequence[Sequence[str]], right: Collection[int], gap: str = "  ") -> list[str]:
    """`right` has the columns that hold numbers."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(index: int, cell: str) -> str:
        room = " " * (widths[index] - cell_len(cell))
        return room + cell if index in right else cell + room

    return [gap.join(map(padded, range(len(row)), row)).rstrip() for row in rows]


def history_lines(lines: Sequence[GameLine], with_ids: bool, width: int | None) -> list[str]:
    """The headings, and a line for each game. To fit a width, titles and notes are cut short."""
    names = (_SHORTER.get(name, name) for name in FIGURE_NAMES)
    rows = [["Id", "Date", "Level", "Result", *names]]
    for line in lines:
        result = ", ".join(filter(None, (line.result.text, line.verdict)))
        rows.append([line.short_id, line.short_date, line.title, result, *line.figures])

    def table(gap: str) -> list[str]:
        first = 0 if with_ids else 1
        return aligned([row[first:] for row in rows], range(4 - first, 8 - first), gap)

    notes, texts = ["", *(line.note for line in lines)], table("  ")
    if width is None:
        return [f"{text}  {note}".rstrip() for text, note in zip(texts, notes, strict=True)]
    width -= len(" *")
    if len(texts[0]) > width:
        room = max(len(row[2]) for row in rows) - (len(table(" ")[0]) - width)
        for row in rows:
            row[2] = _cut(row[2], max(room, _LEAST_ROOM))
        texts = table(" ")
    room = width - len(texts[0])
    tails = (note and (f"  {_cut(note, room)}" if room >= _LEAST_ROOM else " *") for note in notes)
    return [text + tail for text, tail in zip(texts, tails, strict=True)]


def _cut(text: str, room: int) -> str:
    return text if cell_len(text) <= room else f"{set_cell_size(text, room - 1)}~"


def costs_lines(view: "CostsView") -> list[str]:
    lines = [view.headline]
    if view.figures:
        lines += ["", *aligned([(it.name, it.value) for it in view.figures], {1})]
    if view.missed:
        rows = [(it.count, it.text, it.change.text if it.change else "") for it in view.missed]
        lines += ["", f"{view.missed_title}:", *aligned(rows, {0})]
    return lines
