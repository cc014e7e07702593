"""How cells, lists and amounts are written in every message."""

from collections.abc import Iterable

from sapper.rules.grid import Cell


def cell_name(cell: Cell) -> str:
    return f"({cell[0]},{cell[1]})"


def listing(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def amount(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")
