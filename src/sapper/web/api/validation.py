"""The types against which messages are checked."""

import inspect
from collections.abc import Callable
from dataclasses import field, make_dataclass
from functools import cache
from typing import Annotated, TypeAlias

from sapper.store.settings import MAX_SCREEN_SIDE
from sapper.typed import MaxLength

Word: TypeAlias = Annotated[str, MaxLength(100)]
FileName: TypeAlias = Annotated[str, MaxLength(300)]
Rows: TypeAlias = Annotated[
    list[Annotated[str, MaxLength(MAX_SCREEN_SIDE)]], MaxLength(MAX_SCREEN_SIDE)
]


@cache
def message_type(handler: Callable[..., object]) -> type:
    """A dataclass of the handler's parameters, less those that the transport supplies."""
    members = [
        (name, it.annotation, field() if it.default is it.empty else field(default=it.default))
        for name, it in inspect.signature(handler).parameters.items()
        if name not in ("tab", "data")
    ]
    return make_dataclass(handler.__name__, members, kw_only=True)
