"""Checks JSON against type annotations, and builds the dataclasses and tuples that they name."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, Union, get_args, get_origin

from sapper.errors import InvalidArgument
from sapper.rules.checks import quoted
from sapper.store.settings import MAX_SCREEN_SIDE

_LARGEST = 10**9
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN: dict[object, tuple[str, Callable[[Any], bool]]] = {
    NoneType: ("null", lambda it: it is None),
    bool: ("true or false", lambda it: type(it) is bool),
    int: ("a whole number from 0 to 10^9", lambda it: type(it) is int and 0 <= it <= _LARGEST),
    float: ("a number", lambda it: type(it) in (int, float) and abs(it) <= _LARGEST**2),
    str: ("text", lambda it: type(it) is str and not _SURROGATE.search(it)),
}


class MaxLength(NamedTuple):
    """For `Annotated`, on text or a list."""

    most: int


Word: TypeAlias = Annotated[str, MaxLength(100)]
FileName: TypeAlias = Annotated[str, MaxLength(300)]
Rows: TypeAlias = Annotated[
    list[Annotated[str, MaxLength(MAX_SCREEN_SIDE)]], MaxLength(MAX_SCREEN_SIDE)
]


def checked(value: Any, kind: Any, name: str) -> Any:
    """The value as that kind. In a union of dataclasses, each has a `do` that tells which."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if isinstance(value, str | list) and len(value) > parts[1].most:
            raise InvalidArgument(f"{name} is too long: the most is {parts[1].most:,}")
        return checked(value, parts[0], name)
    if origin in (Union, UnionType):
        return checked(value, next((it for it in parts if _selects(value, it)), parts[0]), name)
    if origin is Literal:
        _require(value in parts, value, name, f"one of {', '.join(parts)}")
        return value
    if origin in (list, Sequence, tuple):
        _require(type(value) is list, value, name, "a list")
        kinds = parts if origin is tuple else parts * len(value)
        _require(len(value) == len(kinds), value, name, f"a list of {len(kinds)}")
        items = [checked(item, it, name) for item, it in zip(value, kinds, strict=True)]
        return tuple(items) if origin is tuple else items
    if isinstance(kind, type) and is_dataclass(kind):
        _require(type(value) is dict, value, name, "an object")
        return kind(**checked_arguments(kind, value))
    wanted, fits = _PLAIN[kind]
    _require(fits(value), value, name, wanted)
    return value


def checked_arguments(function: Any, fields: dict[str, Any], **given: object) -> dict[str, Any]:
    """The fields as arguments, and those of `given` that the function asks for."""
    parameters = _parameters(function)
    arguments = {name: value for name, value in given.items() if name in parameters}
    for name, value in fields.items():
        if name not in parameters or name in given:
            raise InvalidArgument(f"there is no field {quoted(name)} in this message")
        arguments[name] = checked(value, parameters[name].annotation, name)
    for name, parameter in parameters.items():
        if name not in arguments and parameter.default is parameter.empty:
            raise InvalidArgument(f"the field '{name}' is missing")
    return arguments


@cache
def _parameters(function: Any) -> Mapping[str, inspect.Parameter]:
    return {
        name: it for name, it in inspect.signature(function).parameters.items() if name != "tab"
    }


def _selects(value: object, kind: Any) -> bool:
    if isinstance(value, dict) and (do := getattr(kind, "__annotations__", {}).get("do")):
        return value.get("do") in get_args(do)
    return kind in _PLAIN and _PLAIN[kind][1](value)


def _require(holds: bool, value: object, name: str, wanted: str) -> None:
    if not holds:
        raise InvalidArgument(f"{name} must be {wanted}, not {quoted(value)}")
