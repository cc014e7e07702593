"""Finds which few of many things are needed, with few tests."""

import math
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def needed(
    items: Sequence[Item], suffice: Callable[[list[Item]], bool], deadline: float = math.inf
) -> list[Item]:
    """Of items that suffice, some of which none can be dropped. The first are the first to go.

    Past the deadline, those that are not yet tried are kept.
    """

    def among(tried: Sequence[Item], others: list[Item]) -> list[Item]:
        if time.monotonic() > deadline:
            return list(tried)
        if not tried or suffice(others):
            return []
        if not (half := len(tried) // 2):
            return list(tried)
        kept = among(tried[:half], [*others, *tried[half:]])
        return kept + among(tried[half:], others + kept)

    return among(items, [])
