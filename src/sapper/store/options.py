"""How a game option or a preference is declared.

Each is a field of a dataclass, made by `option`. Menus, command-line flags, storage and export all
go through `options_of`, so none of them names an option.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sapper.errors import InvalidArgument
from sapper.i18n import _
from sapper.rules.checks import check_type, quoted, unknown_choice

Value = TypeVar("Value")
# A value as a form, a flag or the store holds it: true or false for a switch, and else text.
Entry: TypeAlias = str | bool


class Choice(NamedTuple):
    """`label` and `note` are marked with `N_`, and translated where they are shown."""

    value: Any
    label: str
    note: str = ""


@dataclass(frozen=True)
class Option:
    """A value is true or false, one of the `choices`, or what `parse` makes of a text.

    `write` gives the text that `parse` reads back. A menu offers the option only while the others
    have the values in `needs`, and keeps a `folded` one behind the common ones.
    """

    default: Any
    label: str
    choices: Sequence[Choice] = ()
    note: str = ""
    parse: Callable[[str], Any] | None = None
    write: Callable[[Any], str] = str
    example: str = ""
    needs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    group: str = ""
    folded: bool = False
    remembered: bool = True

    def entry_of(self, value: object) -> Entry:
        if isinstance(value, bool):
            return value
        return "" if value is None else self.write(value)

    def value_of(self, entry: object) -> Any:
        """Raises InvalidArgument, which says what is allowed, if the entry stands for no value."""
        if isinstance(self.default, bool):
            return check_type(entry, bool, self.label)
        text = check_type(entry, str, self.label)
        known = {str(self.entry_of(it.value)).lower(): it.value for it in self.choices}
        if (word := text.strip().lower()) in known:
            return known[word]
        if not word and self.default is None:
            return None
        if self.parse:
            return self.parse(text)
        raise unknown_choice(_(self.label).lower(), text, filter(None, known))


def option(default: Value, label: str, *choices: Choice, **details: Any) -> Value:
    """A field of a dataclass. `details` are the other members of `Option`."""
    return field(default=default, metadata={"option": Option(default, label, choices, **details)})


def options_of(kind: type) -> dict[str, Option]:
    return {it.name: it.metadata["option"] for it in fields(kind) if "option" in it.metadata}


def entries_of(chosen: object) -> dict[str, Entry]:
    options = options_of(type(chosen))
    return {name: it.entry_of(getattr(chosen, name)) for name, it in options.items()}


def values_of(kind: type, entries: Mapping[str, object]) -> dict[str, Any]:
    """The arguments for `kind` that these entries stand for."""
    options = options_of(kind)
    if unknown := entries.keys() - options.keys():
        raise InvalidArgument(f"there is no option {quoted(min(unknown))}")
    return {name: options[name].value_of(entry) for name, entry in entries.items()}


def known_values(kind: type, entries: object) -> dict[str, Any]:
    """`values_of` stored entries. One that this version cannot read does not spoil the others."""
    values: dict[str, Any] = {}
    for name, entry in entries.items() if isinstance(entries, dict) else ():
        with suppress(ValueError):
            values |= values_of(kind, {name: entry})
    return values


def is_offered(needs: Mapping[str, Sequence[str]], entries: Mapping[str, Entry]) -> bool:
    return all(entries[name] in wanted for name, wanted in needs.items())
