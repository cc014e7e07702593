"""The pieces that screens are made of. Any text may be `Prose`, and so carry the cells it names."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from sapper.rules.grid import Cell

Tone: TypeAlias = Literal["plain", "good", "warn", "bad"]
# Where two kinds fall on one cell, the later in this list is drawn.
MarkKind: TypeAlias = Literal["area", "clues", "mines", "safe", "guess", "clash", "wrong"]
Marks: TypeAlias = dict[MarkKind, list[Cell]]


@dataclass(frozen=True)
class Figure:
    """A number, named and written out, and a line on what it means if that is not plain."""

    name: str
    value: str
    meaning: str = ""


@dataclass(frozen=True)
class Badge:
    text: str
    tone: Tone = "plain"


def merged(*all_marks: Marks) -> Marks:
    found: Marks = {}
    for marks in all_marks:
        for kind, cells in marks.items():
            found.setdefault(kind, []).extend(cells)
    return found
