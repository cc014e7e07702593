"""Writes the page's types from the annotations of the Python API, for `npm run check`."""

import inspect
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from sapper.present.blocks import Block
from sapper.present.elements import MarkKind, Marks
from sapper.rules.grid import Cell
from sapper.rules.prose import Mention, Words
from sapper.web.api.dispatch import handler_of
from sapper.web.api.jobs import Job, Steps
from sapper.web.api.messages import MESSAGES
from sapper.web.api.validation import message_type

FILE = Path(__file__).parents[1] / "build/types/api-types.d.ts"
HEADER = "// Generated from web/api/ by `python -m scripts.api_types`. Do not edit."
PLAIN: dict[object, str] = {
    NoneType: "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    bytes: "Blob",
    Cell: "Cell",
    Words: "Words",
    Marks: "Marks",
}


class Declarations:
    """Each dataclass gets an interface. In a message, a field with a default may be left out.

    `object` and `Any` are refused, since the page could read any field of them unchecked.
    """

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def type_of(self, kind: Any, sent: bool = False) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind in PLAIN:
            return PLAIN[kind]
        if origin in (Annotated, Job, Steps):
            return self.type_of(parts[0], sent)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self.type_of(part, sent) for part in parts))
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.type_of(parts[0], sent)}>"
        if origin is tuple:
            return self._tuple(parts, sent)
        if origin in (dict, Mapping):
            record = f"Record<{self.type_of(parts[0])}, {self.type_of(parts[1], sent)}>"
            return record if parts[0] is str else f"Partial<{record}>"
        if is_dataclass(kind) and isinstance(kind, type):
            return self._interface(kind, sent)
        if isinstance(kind, type) and issubclass(kind, Enum):
            return " | ".join(json.dumps(member.value) for member in kind)
        if isinstance(kind, type) and issubclass(kind, str):
            return "Words"
        if isinstance(kind, type) and issubclass(kind, tuple):
            return self._tuple(get_type_hints(kind, include_extras=True).values(), sent)
        raise TypeError(f"the page has no type for {kind}")

    def members(self, kind: type, sent: bool) -> list[str]:
        hints = get_type_hints(kind, include_extras=True)
        lines = []
        for it in fields(kind):
            is_optional = sent and (it.default, it.default_factory) != (MISSING, MISSING)
            lines.append(f"{it.name}{'?' * is_optional}: {self.type_of(hints[it.name], sent)};")
        return lines

    def _tuple(self, parts: Iterable[Any], sent: bool) -> str:
        return f"[{', '.join(self.type_of(part, sent) for part in parts)}]"

    def _interface(self, kind: type, sent: bool) -> str:
        name = kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            body = "".join(f"  {line}\n" for line in self.members(kind, sent))
            self.interfaces[name] = f"export interface {name} {{\n{body}}}\n"
        elif self._classes[name] is not kind:
            raise TypeError(f"{kind} and {self._classes[name]} need different names")
        return name


def generated() -> str:
    found = Declarations()
    aliases = {
        "Cell": "[number, number]",
        "Words": f"string | Array<string | {found.type_of(Mention)}>",
        "Marks": f"Partial<Record<{found.type_of(MarkKind)}, Array<Cell>>>",
        "Block": found.type_of(Block),
    }
    # Answers come first, so that a class that travels both ways is declared with every field.
    handlers = {name: handler_of(name) for name in sorted(MESSAGES)}
    answers = {
        name: found.type_of(inspect.signature(handler).return_annotation or NoneType)
        for name, handler in handlers.items()
    }
    lines = [HEADER, "", *(f"export type {name} = {it};" for name, it in aliases.items())]
    lines += ["", "export interface Messages {"]
    for name, handler in handlers.items():
        message = " ".join(found.members(message_type(handler), sent=True))
        lines += [f'  "{name}": {{', f"    message: {{ {message} }};"]
        lines += [f"    answer: {answers[name]};", "  };"]
    return "\n".join([*lines, "}", "", *map(found.interfaces.get, sorted(found.interfaces))])


if __name__ == "__main__":
    FILE.parent.mkdir(parents=True, exist_ok=True)
    FILE.write_text(generated(), encoding="utf-8")
