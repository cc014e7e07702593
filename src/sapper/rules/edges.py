"""The edges past which a board goes on, when a position is only a piece of it."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

from sapper.errors import InvalidArgument, ParseError
from sapper.rules.checks import check_choice, is_collection, quoted


class Edge(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


Cut: TypeAlias = tuple[str, ...]

ALL_EDGES: Cut = tuple(edge.value for edge in Edge)
_WORDS_FOR_MANY = {"all": ALL_EDGES, "none": ()}
_CUT_LINE = re.compile(r"cut\s*:([^;]*)(?:;\s*(\d{1,8})\s*mines?)?", re.I)


def as_cut(edges: Iterable[str] | str) -> Cut:
    """Edges in their usual order, from their names or from text such as `top,left` or `all`."""
    if isinstance(edges, str):
        words = edges.lower().replace(",", " ").split()
        edges = [edge for word in words for edge in _WORDS_FOR_MANY.get(word, (word,))]
    elif not is_collection(edges):
        raise InvalidArgument(f"cut must be some of {', '.join(Edge)}, not {quoted(edges)}")
    chosen = {check_choice(Edge, edge, "edge") for edge in edges}
    return tuple(edge for edge in ALL_EDGES if edge in chosen)


def cut_line(cut: Cut, mine_count: int | None) -> str:
    """The last line of a piece's text. Its count may be more than the piece has room for."""
    return f"cut: {', '.join(cut)}" + ("" if mine_count is None else f"; {mine_count} mines")


def split_cut_line(text: str) -> tuple[str, Cut, int | None]:
    """The text without its `cut_line`, if it ends in one, and what that line says."""
    board, _, last = text.rstrip().rpartition("\n")
    if not (found := _CUT_LINE.fullmatch(last.strip())):
        return text, (), None
    try:
        return board, as_cut(found[1]), None if found[2] is None else int(found[2])
    except InvalidArgument as error:
        raise ParseError(str(error), board.count("\n") + 2) from None
