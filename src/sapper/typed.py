"""Turns plain data from a message, a file or the database into typed values, with cattrs.

cattrs by itself would convert whatever it can, such as 3 into "3". Here a value must already be of
the right kind. cattrs is slow to load and few commands need it, so it waits for its first use.
"""

import re
from collections.abc import Callable, Sequence, Sized
from dataclasses import is_dataclass
from enum import StrEnum
from functools import cache, partial
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from sapper.errors import InvalidArgument, SapperError
from sapper.rules.checks import check_choice, quoted

if TYPE_CHECKING:
    import cattrs

T = TypeVar("T")
_Hook = Callable[[Any, Any], Any]


class MaxLength(NamedTuple):
    """For `Annotated`, on text, a list or a dict."""

    most: int


class Rule(NamedTuple):
    """For `Annotated`, on a number, text or bytes. It replaces the type's rule in `_DEFAULTS`."""

    wanted: str
    holds: Callable[[Any], object] = lambda _value: True


def between(least: int, most: int, what: str = "a whole number") -> Rule:
    return Rule(f"{what} from {least:,} to {most:,}", lambda it: least <= it <= most)


def matching(pattern: str, wanted: str) -> Rule:
    return Rule(wanted, re.compile(pattern).fullmatch)


_DEFAULTS: dict[type, Rule] = {
    bool: Rule("true or false"),
    bytes: Rule("bytes"),
    int: between(0, 10**9),
    float: Rule("a number", lambda it: abs(it) <= 10**18),
    # JSON can hold half of a surrogate pair, which could be neither stored nor printed.
    str: Rule("text", lambda it: it == it.encode(errors="replace").decode()),
}


def validated(
    value: object, kind: type[T], name: str = "message", *, ignore_extra: bool = False
) -> T:
    """`value` as a `kind`: usually a dataclass, whose `__post_init__` may raise a SapperError.

    Raises InvalidArgument, such as "found 3, expected text @ name.player". With `ignore_extra`,
    keys that a dataclass lacks are skipped, as those of a later release must be in a file.
    """
    import cattrs

    try:
        return _converter(ignore_extra).structure(value, kind)
    except (cattrs.BaseValidationError, ValueError) as error:
        faults = cattrs.transform_error(error, name, _describe)
        raise InvalidArgument("; ".join(faults)[:500]) from None


@cache
def _converter(ignore_extra: bool) -> "cattrs.Converter":
    import cattrs
    from cattrs.cols import homogenous_tuple_structure_factory, list_structure_factory
    from cattrs.gen import make_hetero_tuple_structure_fn
    from cattrs.strategies import configure_union_passthrough

    converter = cattrs.Converter(forbid_extra_keys=not ignore_extra)
    configure_union_passthrough(str | bool, converter)
    for kind, rule in _DEFAULTS.items():
        converter.register_structure_hook(kind, partial(_plain, rule))
    converter.register_structure_hook(StrEnum, lambda it, kind: check_choice(kind, it, "choice"))

    @converter.register_structure_hook_factory(is_dataclass)
    def record_hook(kind: Any) -> _Hook:
        return _only(dict, "an object", converter.gen_structure_attrs_fromdict(kind))

    @converter.register_structure_hook_factory(_is_fixed_tuple)
    def tuple_hook(kind: Any) -> _Hook:
        size, structure = len(get_args(kind)), make_hetero_tuple_structure_fn(kind, converter)
        return _only(list, f"a list of {size}", structure, size)

    @converter.register_structure_hook_factory(_is_list)
    def list_hook(kind: Any) -> _Hook:
        is_mutable = get_origin(kind) is list
        factory = list_structure_factory if is_mutable else homogenous_tuple_structure_factory
        return _only(list, "a list", factory(kind, converter))

    @converter.register_structure_hook_factory(_is_limited)
    def limited_hook(kind: Any) -> _Hook:
        inner, limit = get_args(kind)
        if isinstance(limit, Rule):
            return lambda value, _kind: _plain(limit, value, inner)
        return lambda value, _kind: converter.structure(_short(value, limit.most), inner)

    return converter


def _is_list(kind: Any) -> bool:
    return get_origin(kind) in (list, Sequence) or get_args(kind)[1:] == (...,)


def _is_fixed_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple and not _is_list(kind)


def _is_limited(kind: Any) -> bool:
    return get_origin(kind) is Annotated and isinstance(get_args(kind)[1], MaxLength | Rule)


def _plain(rule: Rule, value: Any, kind: type) -> object:
    is_of_kind = type(value) is kind or (kind is float and type(value) is int)
    if not (is_of_kind and rule.holds(value)):
        raise _unexpected(value, rule.wanted)
    return kind(value)


def _only(container: type[Sized], wanted: str, structure: _Hook, size: int | None = None) -> _Hook:
    def hook(value: object, kind: Any) -> object:
        if not isinstance(value, container) or size not in (None, len(value)):
            raise _unexpected(value, wanted)
        return structure(value, kind)

    return hook


def _short(value: object, most: int) -> object:
    if isinstance(value, str | list | dict) and len(value) > most:
        raise InvalidArgument(f"too long: the most is {most:,}")
    return value


def _unexpected(value: object, wanted: str) -> InvalidArgument:
    return InvalidArgument(f"found {quoted(value)}, expected {wanted}")


def _describe(error: BaseException, _kind: type | None) -> str:
    from cattrs.v import format_exception

    # Given the type, cattrs would print the whole of a union, with every module's path.
    return str(error) if isinstance(error, SapperError) else format_exception(error, None)
